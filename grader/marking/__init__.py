"""Pure functions from answers and outputs to marks and diagnoses."""
