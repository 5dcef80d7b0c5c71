"""Keeps known answers out of the tutor's replies, for as long as the teacher's policy asks."""
