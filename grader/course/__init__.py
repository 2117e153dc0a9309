"""Files to validated problems, and problems to each student's variant."""
