"""What went wrong in code that is known to fail."""
