"""A student's folder, history and daily loop."""
