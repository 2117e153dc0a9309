"""Runs student code under limits. Nothing here knows a key."""
