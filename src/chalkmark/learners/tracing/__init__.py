"""Knowledge tracing, as pure arithmetic on answers."""
