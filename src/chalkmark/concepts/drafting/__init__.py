"""From findings to a draft map: fix the concepts, then link them. No database and no model."""
