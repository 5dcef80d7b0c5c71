"""The course map: concepts, the fragments that explain them, and prerequisites."""
