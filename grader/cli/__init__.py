"""Click commands. They import late, so that each pays only for what it uses."""
