"""FIDE's fixed-width tournament report file."""
