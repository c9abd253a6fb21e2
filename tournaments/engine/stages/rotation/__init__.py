"""Rotating doubles, in which people enter alone and change partner every game."""
