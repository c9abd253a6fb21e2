"""One event as a JSON file: writing it, opening it, and keeping what was deleted."""
