"""What goes back to the class, and the report on it."""
