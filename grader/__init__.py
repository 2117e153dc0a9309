"""A course on training neural networks that marks itself and names the mistake."""
