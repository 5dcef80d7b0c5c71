import type { ReactNode } from "react";
import { onSubmit, type ReadField } from "@/lib/forms";
import { Button } from "./Button";
import { Dialog, DialogActions } from "./Dialog";
import { FormError } from "./states";

interface FormDialogProps {
  title: string;
  description?: string;
  /** What the button that sends the form says. */
  action: string;
  danger?: boolean;
  disabled?: boolean;
  /** The mutation that `onSubmit` starts. */
  request: { isPending: boolean; error: unknown };
  onSubmit: (field: ReadField) => void;
  onClose: () => void;
  children: ReactNode;
}

/** A few fields that make one request. It is open for as long as it is rendered. */
export function FormDialog({
  action,
  danger,
  disabled,
  request,
  onSubmit: send,
  children,
  ...dialog
}: FormDialogProps) {
  return (
    <Dialog open {...dialog}>
      <form onSubmit={onSubmit(send)} className="space-y-4">
        {children}
        <FormError error={request.error} />
        <DialogActions>
          <Button onClick={dialog.onClose}>Cancel</Button>
          <Button
            type="submit"
            variant={danger ? "danger" : "primary"}
            disabled={disabled}
            busy={request.isPending}
          >
            {action}
          </Button>
        </DialogActions>
      </form>
    </Dialog>
  );
}
