"""Titles, details, logos and badges."""
