"""What the tutor remembers of a student, in words."""
