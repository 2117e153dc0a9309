"""The same problems on paper, in Moodle and in Canvas."""
