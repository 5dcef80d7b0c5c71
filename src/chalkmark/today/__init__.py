"""The student's home: a view across features, and the calendar feed."""
