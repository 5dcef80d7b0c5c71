"""Finding the words of the course that answer a question."""
