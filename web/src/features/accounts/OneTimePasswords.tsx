import { Printer } from "lucide-react";
import { createPortal } from "react-dom";
import type { Schemas } from "@/api/client";
import { Button, CopyButton, Dialog, DialogActions, Table } from "@/ui";

type Account = Schemas["OneTimePassword"];

export const SHOWN_ONCE =
  "Shown only now. Whoever signs in with a one-time password then chooses their own.";

export function OneTimePasswordDialog({
  account,
  onClose,
}: {
  account: Account;
  onClose: () => void;
}) {
  return (
    <Dialog
      open
      onClose={onClose}
      title={`One-time password for ${account.name}`}
      description={SHOWN_ONCE}
    >
      <div className="rounded-md bg-sunken p-4">
        <Credentials account={account} />
      </div>
      <DialogActions>
        <CopyButton text={account.password} />
        <PrintSlips accounts={[account]} />
        <Button variant="primary" onClick={onClose}>
          Done
        </Button>
      </DialogActions>
    </Dialog>
  );
}

export function OneTimePasswordTable({ accounts }: { accounts: Account[] }) {
  return (
    <Table
      label="One-time passwords"
      rows={accounts}
      rowKey={(account) => account.user_id}
      columns={[
        { header: "Name", cell: (account) => account.name },
        {
          header: "Username",
          cell: (account) => <code className="text-sm">{account.username}</code>,
        },
        {
          header: "Password",
          cell: (account) => <code className="text-sm whitespace-nowrap">{account.password}</code>,
        },
      ]}
    />
  );
}

/** A button that prints one slip for each account, to cut up and hand out. */
export function PrintSlips({ accounts }: { accounts: Account[] }) {
  const sheet = (
    <div data-print-sheet className="hidden grid-cols-2 print:grid">
      {accounts.map((account) => (
        <div
          key={account.user_id}
          className="break-inside-avoid space-y-2 border border-dashed border-edge p-5"
        >
          <p className="font-serif text-lg font-semibold">{account.name}</p>
          <Credentials account={account} />
          <p className="text-sm">
            Sign in at {window.location.origin}, then choose your own password.
          </p>
        </div>
      ))}
    </div>
  );
  return (
    <>
      <Button icon={Printer} onClick={() => window.print()}>
        {accounts.length > 1 ? "Print slips" : "Print"}
      </Button>
      {createPortal(sheet, document.body)}
    </>
  );
}

function Credentials({ account }: { account: Account }) {
  return (
    <dl className="grid grid-cols-[auto_1fr] items-baseline gap-x-4 gap-y-1.5">
      <dt className="eyebrow">Username</dt>
      <dd className="font-mono break-all">{account.username}</dd>
      <dt className="eyebrow">Password</dt>
      <dd className="font-mono select-all">{account.password}</dd>
    </dl>
  );
}
