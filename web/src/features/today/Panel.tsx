import { type ReactNode, useId } from "react";

interface PanelProps {
  title: string;
  action?: ReactNode;
  children: ReactNode;
}

export function Panel({ title, action, children }: PanelProps) {
  const id = useId();
  return (
    <section aria-labelledby={id}>
      <div className="mb-3 flex min-h-9 items-center justify-between gap-3 border-b border-edge/60">
        <h2 id={id} className="eyebrow">
          {title}
        </h2>
        {action}
      </div>
      {children}
    </section>
  );
}

export function Quiet({ children }: { children: ReactNode }) {
  return <p className="font-serif text-[1.0625rem] text-pretty text-muted">{children}</p>;
}
