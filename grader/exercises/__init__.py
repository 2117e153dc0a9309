"""Coding problems: their files, references, judging, diagnosis and proof."""
