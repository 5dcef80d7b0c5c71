import type { LucideIcon } from "lucide-react";
import { DropdownMenu as Base } from "radix-ui";
import { createContext, type ReactElement, type ReactNode, use, useRef } from "react";
import { cn } from "./cn";

interface MenuProps {
  trigger: ReactElement;
  align?: "start" | "end";
  children: ReactNode;
}

const Choose = createContext<(action: () => void) => void>((action) => action());

/**
 * The chosen action runs once the menu has closed and given the focus back to its trigger, so a
 * dialog that the action opens knows where to return it.
 */
export function Menu({ trigger, align = "end", children }: MenuProps) {
  const chosen = useRef<() => void>(undefined);
  return (
    <Base.Root modal={false}>
      <Base.Trigger asChild>{trigger}</Base.Trigger>
      <Base.Portal>
        <Base.Content
          align={align}
          sideOffset={6}
          collisionPadding={8}
          onCloseAutoFocus={() => {
            chosen.current?.();
            chosen.current = undefined;
          }}
          className="z-50 max-h-(--radix-dropdown-menu-content-available-height) max-w-[min(20rem,92vw)] min-w-54 animate-appear overflow-y-auto rounded-lg border bg-surface p-1.5 shadow-float outline-none"
        >
          <Choose
            value={(action) => {
              chosen.current = action;
            }}
          >
            {children}
          </Choose>
        </Base.Content>
      </Base.Portal>
    </Base.Root>
  );
}

interface MenuItemProps {
  onSelect: () => void;
  icon?: LucideIcon;
  danger?: boolean;
  disabled?: boolean;
  children: ReactNode;
}

export function MenuItem({ icon: Icon, danger, disabled, onSelect, children }: MenuItemProps) {
  const choose = use(Choose);
  return (
    <Base.Item
      className={cn(
        "flex min-h-10 cursor-pointer items-center gap-2.5 rounded-md px-2.5 py-1.5 text-[0.9375rem] -outline-offset-2 data-disabled:opacity-50 data-highlighted:bg-accent-soft",
        danger && "text-bad data-highlighted:bg-bad-soft",
      )}
      disabled={disabled}
      onSelect={() => choose(onSelect)}
    >
      {Icon && <Icon aria-hidden className="size-4 shrink-0 opacity-75" />}
      {children}
    </Base.Item>
  );
}

export function MenuLabel({ children }: { children: ReactNode }) {
  return <Base.Label className="eyebrow px-2.5 pt-2 pb-1">{children}</Base.Label>;
}

export function MenuSeparator() {
  return <Base.Separator className="-mx-1.5 my-1.5 border-t" />;
}
