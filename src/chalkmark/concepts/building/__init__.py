"""The durable job that turns a course's documents into its stored map."""
