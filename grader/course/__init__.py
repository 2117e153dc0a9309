"""Finding and loading a course's files: YAML, text, expressions, draws and assignments."""
