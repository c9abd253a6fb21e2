"""The Swiss system, except for the pairing itself, which is left to FIDE's own checker."""
