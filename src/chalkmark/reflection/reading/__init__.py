"""What a reply shows, by local weights and rules or by a model."""
