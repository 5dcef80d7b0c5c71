import { X } from "lucide-react";
import { Dialog as Base } from "radix-ui";
import { type ReactNode, useRef } from "react";
import { IconButton } from "./Button";
import { cn } from "./cn";

// On a phone every dialog is a sheet that rises from the bottom edge.
const CENTRED = "sm:inset-0 sm:m-auto sm:h-fit sm:max-h-[88dvh] sm:rounded-xl";
const SIZES = {
  md: `${CENTRED} sm:max-w-md`,
  lg: `${CENTRED} sm:max-w-[min(48rem,94vw)]`,
  side: "sm:inset-y-0 sm:left-auto sm:max-h-none sm:w-[min(46rem,92vw)] sm:rounded-none",
};

interface DialogProps {
  open: boolean;
  onClose: () => void;
  title: ReactNode;
  description?: ReactNode;
  size?: keyof typeof SIZES;
  children?: ReactNode;
}

export function Dialog({ open, onClose, title, description, size = "md", children }: DialogProps) {
  const opener = useRef<Element>(null);
  return (
    <Base.Root open={open} onOpenChange={onClose}>
      <Base.Portal>
        <Base.Overlay className="fixed inset-0 z-40 animate-appear bg-black/50 print:hidden" />
        <Base.Content
          {...(!description && { "aria-describedby": undefined })}
          // Radix returns the focus only to a trigger of its own.
          onOpenAutoFocus={() => {
            opener.current = document.activeElement;
          }}
          onCloseAutoFocus={() => {
            if (opener.current instanceof HTMLElement) opener.current.focus();
          }}
          className={cn(
            "fixed inset-x-0 bottom-0 z-40 max-h-[92dvh] animate-appear overflow-y-auto rounded-t-xl border bg-surface p-5 shadow-float outline-none sm:p-7",
            SIZES[size],
          )}
        >
          <div className="mb-5 pr-8">
            <Base.Title className="font-serif text-2xl leading-tight font-medium wrap-break-word">
              {title}
            </Base.Title>
            {description && (
              <Base.Description className="mt-2 text-[0.9375rem] text-muted">
                {description}
              </Base.Description>
            )}
          </div>
          {children}
          <Base.Close asChild>
            <IconButton label="Close" icon={X} className="absolute top-3 right-3" />
          </Base.Close>
        </Base.Content>
      </Base.Portal>
    </Base.Root>
  );
}

export function DialogActions({ children }: { children: ReactNode }) {
  return <div className="mt-6 flex flex-wrap justify-end gap-2">{children}</div>;
}
