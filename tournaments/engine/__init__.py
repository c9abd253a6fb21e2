"""The rules. No Django, no I/O, no clock and no global randomness."""
