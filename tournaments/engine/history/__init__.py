"""Patches, undo, and checking a record that comes from either or from a file."""
