"""The course map: concepts, their topics and prerequisites, and the fragments that explain them."""
