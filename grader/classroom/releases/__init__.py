"""Releasing an assignment, and keeping to what was released."""
