import { Lock, LockOpen, Maximize2, RotateCw } from "lucide-react";
import { useState } from "react";
import { $api, type Schemas, useRefresh } from "@/api/client";
import { useCourse } from "@/app/session";
import { Badge, Button, Card, cn, CopyButton, Dialog, Loaded, useConfirm } from "@/ui";

type Details = Schemas["Invitation"];

const THIS_COMPUTER = /^https?:\/\/(?:localhost|127\.0\.0\.1|\[::1\])[:/]/;

/** The join code, its link and its QR form. */
export function Invitation() {
  const { slug } = useCourse();
  const query = $api.useQuery("get", "/api/v1/courses/{course}/invitation", {
    params: { path: { course: slug } },
  });
  return (
    <Loaded query={query}>{(invitation) => <InvitationCard invitation={invitation} />}</Loaded>
  );
}

function InvitationCard({ invitation }: { invitation: Details }) {
  const { title, role } = useCourse();
  const [projecting, setProjecting] = useState(false);
  const { code, url, qr_code: qrCode, is_open: isOpen } = invitation;
  const joinPage = url.slice(0, url.lastIndexOf("/")).replace(/^https?:\/\//, "");
  const qr = (size: string) => (
    <img
      src={qrCode}
      alt="QR code of the link to join"
      className={cn("aspect-square rounded-md", size)}
    />
  );
  return (
    <Card className="flex items-center justify-between gap-8 sm:p-7">
      <div className="min-w-0">
        <h2 className="eyebrow flex items-center gap-2">
          Course code{" "}
          {!isOpen && (
            <Badge tone="warn" className="tracking-normal normal-case">
              Joining is closed
            </Badge>
          )}
        </h2>
        <p
          data-testid="join-code"
          className={cn(
            "mt-2 font-mono text-4xl font-medium tracking-[0.08em] sm:text-5xl",
            isOpen ? "text-accent" : "text-muted line-through",
          )}
        >
          {code}
        </p>
        <p className="mt-2 text-sm wrap-anywhere text-muted">
          Students type it at <span className="font-medium text-ink">{joinPage}</span>, or scan the
          QR code. They need no email.
        </p>
        {THIS_COMPUTER.test(url) && (
          <p className="mt-1 text-sm text-warn">
            This address works only on this computer. To let a class in, serve Chalkmark on the
            school’s network.
          </p>
        )}
        <div className="mt-5 flex flex-wrap gap-2">
          <Button size="sm" icon={Maximize2} disabled={!isOpen} onClick={() => setProjecting(true)}>
            Show to the class
          </Button>
          <CopyButton size="sm" text={url} label="Copy link" />
          {role === "teacher" && <Controls isOpen={isOpen} />}
        </div>
      </div>
      {isOpen && qr("w-40 shrink-0 max-lg:hidden")}
      <Dialog
        open={projecting}
        onClose={() => setProjecting(false)}
        title={`Join ${title}`}
        size="lg"
      >
        <div className="flex flex-col items-center gap-3 text-center">
          {qr("w-[min(100%,46dvh)]")}
          <p className="font-serif text-xl wrap-anywhere sm:text-3xl">{joinPage}</p>
          <p className="font-mono text-4xl font-medium tracking-[0.08em] text-accent sm:text-7xl">
            {code}
          </p>
        </div>
      </Dialog>
    </Card>
  );
}

function Controls({ isOpen }: { isOpen: boolean }) {
  const params = { path: { course: useCourse().slug } };
  const confirm = useConfirm();
  const refresh = useRefresh();
  const thenRefresh = { onSuccess: () => refresh("/api/v1/courses/{course}/invitation") };
  const renew = $api.useMutation("post", "/api/v1/courses/{course}/invitation", thenRefresh);
  const change = $api.useMutation("patch", "/api/v1/courses/{course}", thenRefresh);

  async function askToRenew() {
    const body =
      "The old code and link will stop working. Everyone who has joined stays in the course.";
    if (await confirm({ title: "Make a new code?", body, action: "Make a new code" }))
      renew.mutate({ params });
  }

  return (
    <>
      <Button
        size="sm"
        variant="ghost"
        icon={RotateCw}
        busy={renew.isPending}
        onClick={() => void askToRenew()}
      >
        New code
      </Button>
      <Button
        size="sm"
        variant="ghost"
        icon={isOpen ? Lock : LockOpen}
        busy={change.isPending}
        onClick={() => change.mutate({ params, body: { is_open: !isOpen } })}
      >
        {isOpen ? "Close joining" : "Open joining"}
      </Button>
    </>
  );
}
