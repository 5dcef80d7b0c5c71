import type { Schemas } from "@/api/client";
import { Badge, type Tone } from "@/ui";

export const CONCERNS: Record<Schemas["Concern"], string> = {
  self_harm: "Self-harm",
  abuse: "Abuse or neglect",
  bullying: "Bullying",
  threat: "A threat",
  injury: "Injury or danger",
};

const STATUSES: Record<Schemas["IncidentStatus"], [string, Tone]> = {
  new: ["Not acknowledged", "bad"],
  acknowledged: ["Acknowledged", "warn"],
  resolved: ["Resolved", "good"],
  false_alarm: ["False alarm", "neutral"],
};

export function StatusBadge({ incident }: { incident: Schemas["IncidentSummary"] }) {
  const [label, tone] = STATUSES[incident.status];
  const isEscalated = incident.status === "new" && incident.escalated_at;
  return <Badge tone={tone}>{isEscalated ? "Escalated" : label}</Badge>;
}
