"""A student's folder: writing it, reading it and marking it."""
