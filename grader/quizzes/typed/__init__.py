"""Reads what students type. No text from here reaches eval, sympify or a template."""
