import { Check } from "lucide-react";
import { Link } from "react-router";
import type { Schemas } from "@/api/client";
import { ButtonLink, cn } from "@/ui";
import { useConceptLinks } from "./queries";
import { BandBadge } from "./standing";

export function Steps({ plan }: { plan: Schemas["RoadmapView"] }) {
  const links = useConceptLinks();
  const current =
    plan.status === "active" && plan.steps.find(({ concept }) => concept.band !== "mastered");
  return (
    <ol aria-label="Steps">
      {plan.steps.map((step, index) => {
        const { id, name, band } = step.concept;
        return (
          <li
            key={id}
            aria-current={step === current ? "step" : undefined}
            className="relative flex gap-4 pb-6 before:absolute before:top-8 before:bottom-0 before:left-4 before:border-l last:pb-0 last:before:hidden"
          >
            <span
              aria-hidden
              className={cn(
                "grid size-8 shrink-0 place-items-center rounded-full border border-edge text-sm tabular-nums",
                band === "mastered" && "border-good bg-good-soft text-good",
                step === current && "border-accent bg-accent text-on-accent",
              )}
            >
              {band === "mastered" ? <Check className="size-4" /> : index + 1}
            </span>
            <div className="min-w-0">
              <p className="flex min-h-8 flex-wrap items-center gap-x-2.5">
                <Link
                  to={links.map(id)}
                  className="font-serif text-xl first-letter:uppercase hover:underline"
                >
                  {name}
                </Link>
                {band !== "unseen" && <BandBadge band={band} />}
              </p>
              <p className="text-sm text-muted">{step.why}</p>
              {step === current && (
                <div className="mt-3 flex gap-2">
                  <ButtonLink size="sm" variant="primary" to={links.lesson(id)}>
                    Take the lesson
                  </ButtonLink>
                  <ButtonLink size="sm" to={links.practice(id)}>
                    Practise
                  </ButtonLink>
                </div>
              )}
            </div>
          </li>
        );
      })}
    </ol>
  );
}
