"""Course documents, their passages, and search."""
