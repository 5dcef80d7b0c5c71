"""A student's own path through the map."""
