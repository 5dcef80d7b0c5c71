"""The learner record: evidence, and the mastery, memory, path and cards that follow from it."""
