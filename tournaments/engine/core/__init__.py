"""A division's record, the state that follows from it, and what every stage shares."""
