"""The turn that every conversation runs on, and its guards."""
