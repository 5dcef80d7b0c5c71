"""Problem sets that count for points."""
