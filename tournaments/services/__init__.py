"""The only code that writes: one function for each thing that an organiser does."""
