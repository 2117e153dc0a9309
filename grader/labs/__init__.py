"""Experiments that run on a student's own functions."""
