import { Maximize2, Minimize2 } from "lucide-react";
import { useEffect, useId, useMemo, useRef, useState } from "react";
import { Button, cn, Empty } from "@/ui";
import { JUMP_HEIGHT, layOut } from "./layout";
import type { Review } from "./queries";

const KINDS = {
  tutor_message: { name: "Tutor speaks", shape: "fill-surface stroke-edge", radius: 4 },
  learner_input: { name: "Student replies", shape: "fill-accent-soft stroke-accent", radius: 15 },
  learner_check: { name: "Check", shape: "fill-warn-soft stroke-warn", radius: 8 },
  branch: { name: "Branch", shape: "fill-sunken stroke-edge [stroke-dasharray:3_2]", radius: 0 },
};

export function Flow({ review, onPick }: { review: Review; onPick: (line: number) => void }) {
  const flow = useMemo(() => layOut(review), [review]);
  const [fitted, setFitted] = useState(false);
  const [pointedAt, setPointedAt] = useState<string>();
  const frame = useRef<HTMLDivElement>(null);
  const arrow = useId();
  const startX = flow.steps.find(({ name }) => name === review.start_step)?.box.x ?? 0;
  useEffect(() => {
    frame.current?.scrollTo({ left: startX - frame.current.clientWidth / 2 });
  }, [startX, fitted]);

  if (flow.steps.length === 0) {
    return (
      <Empty title="Nothing to draw yet">The flow appears once there are steps to read.</Empty>
    );
  }
  const leadsTo = (name: string) =>
    review.edges.filter(({ before }) => before === name).map(({ after }) => after || "end");
  return (
    <div>
      <div ref={frame} className="h-[52dvh] min-h-72 overflow-auto rounded-md border bg-surface">
        <svg
          role="group"
          aria-label="The routine’s flow"
          viewBox={`0 0 ${flow.width} ${flow.height}`}
          className={cn("mx-auto", fitted && "size-full")}
          width={flow.width}
          height={flow.height}
        >
          <marker
            id={arrow}
            viewBox="0 0 8 8"
            refX="7"
            refY="4"
            markerWidth="7"
            markerHeight="7"
            orient="auto"
          >
            <path d="M0,0 L8,4 L0,8 z" className="fill-edge" />
          </marker>
          {flow.edges.map((edge) => (
            <g key={`${edge.before} ${edge.after}`} aria-hidden>
              <title>{edge.label}</title>
              <path
                d={edge.path}
                markerEnd={`url(#${arrow})`}
                className={cn(
                  "fill-none",
                  edge.before === pointedAt ? "stroke-accent stroke-[1.75]" : "stroke-edge",
                )}
              />
              <text
                x={edge.x}
                y={edge.y}
                textAnchor="middle"
                dominantBaseline="central"
                className="fill-muted stroke-surface stroke-[5] text-[11px] [paint-order:stroke]"
              >
                {edge.short}
              </text>
            </g>
          ))}
          {flow.steps.map(({ name, type, line, box, jumps }) => (
            <g
              key={name}
              role="button"
              tabIndex={0}
              aria-label={`${[name, ...jumps].join(" ")}: ${KINDS[type].name}, line ${line}. Leads to ${leadsTo(name).join(", ") || "nothing"}.`}
              transform={`translate(${box.x} ${box.y})`}
              className="cursor-pointer"
              onClick={() => onPick(line)}
              onKeyUp={({ key }) => (key === "Enter" || key === " ") && onPick(line)}
              onPointerEnter={() => setPointedAt(name)}
              onFocus={() => setPointedAt(name)}
            >
              <rect
                x={-box.width / 2}
                y={-box.height / 2}
                width={box.width}
                height={box.height}
                rx={KINDS[type].radius}
                className={cn(KINDS[type].shape, name === review.start_step && "stroke-[2.5]")}
              />
              <text
                y={15 - box.height / 2}
                textAnchor="middle"
                dominantBaseline="central"
                className="fill-ink font-mono text-xs"
              >
                {name}
                {jumps.map((jump) => (
                  <tspan
                    key={jump}
                    x={0}
                    dy={JUMP_HEIGHT}
                    className="fill-muted font-sans text-[10.5px]"
                  >
                    {jump}
                  </tspan>
                ))}
              </text>
            </g>
          ))}
          <g transform={`translate(${flow.end.x} ${flow.end.y})`}>
            <rect x={-26} y={-13} width={52} height={26} rx={13} className="fill-ink" />
            <text
              textAnchor="middle"
              dominantBaseline="central"
              className="fill-paper font-mono text-xs"
            >
              end
            </text>
          </g>
        </svg>
      </div>
      <div className="mt-2 flex flex-wrap items-center gap-x-4 gap-y-1 text-xs text-muted">
        {Object.values(KINDS).map(({ name, shape, radius }) => (
          <span key={name} className="flex items-center gap-1.5">
            <svg aria-hidden width="20" height="14">
              <rect x="1" y="1" width="18" height="12" rx={radius / 2.5} className={shape} />
            </svg>
            {name}
          </span>
        ))}
        <Button
          variant="ghost"
          size="sm"
          className="ml-auto"
          icon={fitted ? Maximize2 : Minimize2}
          onClick={() => setFitted(!fitted)}
        >
          {fitted ? "Full size" : "Fit"}
        </Button>
      </div>
      {review.interrupts.map(({ before, after, label }, index) => (
        <p key={index} className="mt-1 text-sm text-muted">
          At {before || "any step"}, if <code>{label}</code>: <code>{after || "end"}</code>
        </p>
      ))}
    </div>
  );
}
