"""OpenTelemetry. Spans go nowhere until `CHALKMARK_OTLP_ENDPOINT` names a collector."""

from opentelemetry import trace

from chalkmark.core.site import Site

tracer = trace.get_tracer("chalkmark")


def export_spans(site: Site, endpoint: str) -> None:
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    url = endpoint.rstrip("/").removesuffix("/v1/traces") + "/v1/traces"
    provider = TracerProvider(resource=Resource.create({"service.name": "chalkmark"}))
    provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(endpoint=url)))
    trace.set_tracer_provider(provider)
    site.cleanup.callback(provider.shutdown)
