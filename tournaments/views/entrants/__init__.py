"""The entrants."""
