import { Tabs as Base } from "radix-ui";
import type { ReactNode } from "react";

interface TabsProps<Id extends string> {
  label: string;
  tabs: { id: Id; label: ReactNode; content: ReactNode }[];
  value?: Id;
  onChange?: (id: Id) => void;
}

export function Tabs<Id extends string>({ label, tabs, value, onChange }: TabsProps<Id>) {
  return (
    <Base.Root
      value={value}
      defaultValue={tabs[0]?.id}
      onValueChange={(id) => onChange?.(id as Id)}
    >
      <Base.List
        aria-label={label}
        className="flex flex-wrap gap-x-1 shadow-[inset_0_-1px_var(--color-line)] sm:gap-x-3"
      >
        {tabs.map((tab) => (
          <Base.Trigger
            key={tab.id}
            value={tab.id}
            className="min-h-10 border-b-2 border-transparent px-1.5 text-[0.9375rem] font-medium whitespace-nowrap text-muted -outline-offset-2 hover:text-ink aria-selected:border-accent aria-selected:text-ink"
          >
            {tab.label}
          </Base.Trigger>
        ))}
      </Base.List>
      {tabs.map((tab) => (
        <Base.Content key={tab.id} value={tab.id} className="pt-5">
          {tab.content}
        </Base.Content>
      ))}
    </Base.Root>
  );
}
