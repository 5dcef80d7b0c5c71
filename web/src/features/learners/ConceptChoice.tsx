import { X } from "lucide-react";
import type { Schemas } from "@/api/client";
import { ConceptPicker } from "@/features/concepts";
import { Button } from "@/ui";

type Named = Schemas["NamedConcept"];

interface ConceptChoiceProps {
  label: string;
  chosen: Named[];
  onChange: (chosen: Named[]) => void;
}

export function ConceptChoice({ label, chosen, onChange }: ConceptChoiceProps) {
  const without = (id: string) => chosen.filter((concept) => concept.id !== id);
  return (
    <div role="group" aria-label={label} className="space-y-2">
      <p className="text-sm font-medium">{label}</p>
      <div className="flex flex-wrap gap-1.5 empty:hidden">
        {chosen.map(({ id, name }) => (
          <Button
            key={id}
            size="sm"
            aria-label={`Remove ${name}`}
            onClick={() => onChange(without(id))}
          >
            {name}
            <X aria-hidden className="size-3.5" />
          </Button>
        ))}
      </div>
      <ConceptPicker
        compact
        label="Find a concept"
        onPick={({ id, name }) => onChange([...without(id), { id, name }])}
      />
    </div>
  );
}
