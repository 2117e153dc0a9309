"""The local page: lessons, quizzes, progress and labs in a browser."""
