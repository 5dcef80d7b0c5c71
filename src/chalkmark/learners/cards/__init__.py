"""Flashcards, scheduled by FSRS."""
