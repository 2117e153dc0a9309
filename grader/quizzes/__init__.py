"""Typed-answer problems: their files, numbers, marking and proof."""
