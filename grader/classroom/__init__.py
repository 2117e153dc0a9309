"""Marking other people's work."""
