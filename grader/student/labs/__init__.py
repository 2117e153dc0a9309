"""Finds the labs of a course, and runs them on the functions of a student."""
