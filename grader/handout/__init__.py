"""What a class is given: its format, building it and reading it. It holds no key."""
