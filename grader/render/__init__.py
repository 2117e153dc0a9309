"""Text, results and figures for a terminal, a page or another program."""
