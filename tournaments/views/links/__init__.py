"""Organiser and scorer links."""
