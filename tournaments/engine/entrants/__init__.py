"""Changing who takes part, once the draw is made."""
