"""Chat that is grounded in the course and cites it."""
