"""What a message is after: by its mathematics, by rule, and failing those by a model."""
