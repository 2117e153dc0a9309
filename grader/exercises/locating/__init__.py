"""Finds the line that is at fault, from the student's own code and the reference alone."""
