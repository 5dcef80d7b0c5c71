import { ArrowRight } from "lucide-react";
import { useCourse } from "@/app/session";
import { Button, ButtonLink } from "@/ui";
import type { Turn } from "./useConversation";

interface OffersProps {
  offers: Turn["offers"];
  onPick: (message: string) => void;
}

const LOOK = { size: "sm", className: "h-auto min-h-8 rounded-full whitespace-normal" } as const;

export function Offers({ offers, onPick }: OffersProps) {
  const course = useCourse();
  if (offers.length === 0) return null;
  return (
    <div role="group" aria-label="What next" className="mt-5 flex flex-wrap gap-2">
      {offers.map(({ label, path }) =>
        path ? (
          <ButtonLink key={label} {...LOOK} icon={ArrowRight} to={course.path(path)}>
            {label}
          </ButtonLink>
        ) : (
          <Button key={label} {...LOOK} onClick={() => onPick(label)}>
            {label}
          </Button>
        ),
      )}
    </div>
  );
}
