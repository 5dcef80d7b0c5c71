import { CloudAlert, type LucideIcon, RotateCw } from "lucide-react";
import type { ReactNode } from "react";
import { errorMessage, isSafetyConcern } from "@/api/errors";
import { Button } from "./Button";
import { Notice, Spinner } from "./status";

interface EmptyProps {
  icon?: LucideIcon;
  title: string;
  action?: ReactNode;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, action, children }: EmptyProps) {
  return (
    <div className="mx-auto flex max-w-md flex-col items-center px-4 py-12 text-center">
      {Icon && <Icon aria-hidden strokeWidth={1.25} className="mb-4 size-10 text-accent" />}
      <p className="font-serif text-xl font-medium text-balance">{title}</p>
      {children && <div className="mt-2 text-[0.9375rem] text-pretty text-muted">{children}</div>}
      {action && <div className="mt-6 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}

/** Fades in after a moment, so that a quick reply shows no flicker. */
export function Loading({ label = "Loading…" }: { label?: string }) {
  return (
    <div
      role="status"
      className="flex animate-[appear_200ms_250ms_both] items-center justify-center gap-2 py-12 text-sm text-muted"
    >
      <Spinner />
      {label}
    </div>
  );
}

export function ErrorState({ error, retry }: { error: unknown; retry?: () => unknown }) {
  const action = retry && (
    <Button icon={RotateCw} onClick={() => void retry()}>
      Try again
    </Button>
  );
  return (
    <div role="alert">
      <Empty icon={CloudAlert} title="This did not load" action={action}>
        {errorMessage(error)}
      </Empty>
    </div>
  );
}

export function FormError({ error }: { error: unknown }) {
  return error && !isSafetyConcern(error) ? (
    <Notice tone="bad">{errorMessage(error)}</Notice>
  ) : null;
}

interface LoadedProps<Data> {
  query: { data: Data | undefined; error: unknown; refetch: () => unknown };
  children: (data: Data) => ReactNode;
}

/** Shows a query's data, or else its loading or error state. A failed refresh keeps the data. */
export function Loaded<Data>({ query, children }: LoadedProps<Data>) {
  if (query.data !== undefined) return children(query.data);
  return query.error ? <ErrorState error={query.error} retry={query.refetch} /> : <Loading />;
}
