"""Problems and results as text, JSON, JUnit and pictures."""
