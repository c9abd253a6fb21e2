"""Showing a draw before it is accepted."""
