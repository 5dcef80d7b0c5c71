from chalkmark.core.events import Event


class IncidentNeedsAttention(Event, frozen=True):
    kind = "safety.incident_needs_attention"

    incident_id: str
    escalated: bool = False


class EscalationDue(Event, frozen=True):
    kind = "safety.escalation_due"

    incident_id: str
