"""What Moodle, Canvas and Gradescope give and take."""
