"""The bodies of the record's requests and responses, in a module for each group of routes."""
