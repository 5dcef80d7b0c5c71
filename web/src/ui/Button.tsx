import { Copy, type LucideIcon } from "lucide-react";
import type { ComponentProps } from "react";
import { Link, type LinkProps } from "react-router";
import { toast } from "sonner";
import { cn } from "./cn";
import { Spinner } from "./status";

const VARIANTS = {
  primary: "bg-accent text-on-accent hover:bg-accent/90",
  secondary: "border-edge/60 bg-surface text-ink hover:border-edge hover:bg-sunken",
  ghost: "text-muted hover:bg-ink/6 hover:text-ink",
  danger: "bg-bad text-paper hover:bg-bad/90",
};
const SIZES = { sm: "min-h-8 gap-1.5 px-2.5 text-sm", md: "min-h-10 gap-2 px-4 text-[0.9375rem]" };

interface Look {
  variant?: keyof typeof VARIANTS;
  size?: keyof typeof SIZES;
  icon?: LucideIcon;
}

export function buttonClass(variant: Look["variant"] = "secondary", size: Look["size"] = "md") {
  return cn(
    "inline-flex shrink-0 items-center justify-center rounded-md border border-transparent font-sans font-medium transition-colors disabled:pointer-events-none disabled:opacity-50",
    VARIANTS[variant],
    SIZES[size],
  );
}

type ButtonProps = ComponentProps<"button"> & Look & { busy?: boolean };

/** While `busy` it ignores presses, yet keeps the keyboard's focus as a disabled button cannot. */
export function Button({
  variant,
  size,
  icon: Icon,
  busy,
  className,
  children,
  onClick,
  ...rest
}: ButtonProps) {
  return (
    <button
      type="button"
      aria-disabled={busy}
      onClick={busy ? (event) => event.preventDefault() : onClick}
      className={cn(buttonClass(variant, size), className)}
      {...rest}
    >
      {busy ? <Spinner /> : Icon && <Icon aria-hidden className="size-4 shrink-0" />}
      {children}
    </button>
  );
}

export function ButtonLink({
  variant,
  size,
  icon: Icon,
  className,
  children,
  ...rest
}: LinkProps & Look) {
  return (
    <Link className={cn(buttonClass(variant, size), className)} {...rest}>
      {Icon && <Icon aria-hidden className="size-4 shrink-0" />}
      {children}
    </Link>
  );
}

export function IconButton({
  label,
  size,
  className,
  ...rest
}: ButtonProps & { label: string; icon: LucideIcon }) {
  return (
    <Button
      variant="ghost"
      size={size}
      aria-label={label}
      title={label}
      className={cn("px-0", size === "sm" ? "w-8" : "w-10", className)}
      {...rest}
    />
  );
}

export function CopyButton({
  text,
  label = "Copy",
  ...look
}: Look & { text: string; label?: string }) {
  async function copy() {
    try {
      await navigator.clipboard.writeText(text);
      toast.success("Copied.");
    } catch {
      // Browsers keep the clipboard from pages that are not served over HTTPS.
      window.prompt("Copy this:", text);
    }
  }
  return (
    <Button icon={Copy} onClick={() => void copy()} {...look}>
      {label}
    </Button>
  );
}
