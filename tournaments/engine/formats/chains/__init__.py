"""Divisions of several stages: drawing, checking and changing them, and their presets."""
