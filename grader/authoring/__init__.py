"""Tools for people who write problems."""
