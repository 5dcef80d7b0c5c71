import { ChevronDown, Eye, EyeOff } from "lucide-react";
import {
  type AriaAttributes,
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useId,
  useState,
} from "react";
import { IconButton } from "./Button";
import { cn } from "./cn";

// 16px text: iOS zooms the page when a smaller field takes the focus.
const CONTROL =
  "min-h-10 w-full rounded-md border border-edge bg-surface px-3 py-1.5 text-base text-ink placeholder:text-muted/90 focus-visible:-outline-offset-1 disabled:opacity-60 aria-invalid:border-bad";

const Labelled = createContext<AriaAttributes & { id?: string }>({});

interface FieldProps {
  label: ReactNode;
  hint?: ReactNode;
  error?: string | null;
  className?: string;
  children: ReactNode;
}

/** Labels and describes the one control inside it. */
export function Field({ label, hint, error, className, children }: FieldProps) {
  const id = useId();
  const note = error || hint;
  const control = {
    id,
    "aria-describedby": note ? `${id}-note` : undefined,
    "aria-invalid": Boolean(error),
  };
  return (
    <div className={className}>
      <label htmlFor={id} className="mb-1.5 block text-sm font-medium">
        {label}
      </label>
      <Labelled value={control}>{children}</Labelled>
      {note && (
        <p
          id={`${id}-note`}
          role={error ? "alert" : undefined}
          className={cn("mt-1.5 text-sm", error ? "text-bad" : "text-muted")}
        >
          {note}
        </p>
      )}
    </div>
  );
}

export function Input({ className, ...rest }: ComponentProps<"input">) {
  return <input {...use(Labelled)} className={cn(CONTROL, className)} {...rest} />;
}

export function PasswordInput(props: ComponentProps<"input">) {
  const [shown, setShown] = useState(false);
  return (
    <div className="relative">
      <Input
        type={shown ? "text" : "password"}
        autoCapitalize="none"
        spellCheck={false}
        className="pr-10"
        {...props}
      />
      <IconButton
        label={shown ? "Hide what I typed" : "Show what I typed"}
        icon={shown ? EyeOff : Eye}
        size="sm"
        className="absolute top-1 right-1"
        onClick={() => setShown(!shown)}
      />
    </div>
  );
}

export function Textarea({ className, rows = 3, style, ...rest }: ComponentProps<"textarea">) {
  return (
    <textarea
      {...use(Labelled)}
      rows={rows}
      // `field-sizing` ignores `rows`.
      style={{ minHeight: `calc(${rows}lh + 1rem + 2px)`, ...style }}
      className={cn(CONTROL, "block field-sizing-content max-h-[60dvh] py-2", className)}
      {...rest}
    />
  );
}

export function Select({ className, ...rest }: ComponentProps<"select">) {
  return (
    <div className={cn("relative", className)}>
      <select
        {...use(Labelled)}
        className={cn(CONTROL, "appearance-none truncate pr-9")}
        {...rest}
      />
      <ChevronDown
        aria-hidden
        className="pointer-events-none absolute top-3 right-3 size-4 text-muted"
      />
    </div>
  );
}

export function Checkbox({
  label,
  hint,
  className,
  ...rest
}: ComponentProps<"input"> & { label: ReactNode; hint?: ReactNode }) {
  const id = useId();
  return (
    <div className={cn("grid grid-cols-[auto_1fr] gap-x-2.5", className)}>
      <input
        id={id}
        type="checkbox"
        aria-describedby={hint ? `${id}-hint` : undefined}
        className="mt-1 size-4 accent-accent"
        {...rest}
      />
      <label htmlFor={id} className="text-[0.9375rem] leading-6">
        {label}
      </label>
      {hint && (
        <p id={`${id}-hint`} className="col-start-2 text-sm text-muted">
          {hint}
        </p>
      )}
    </div>
  );
}
