"""The JSON backup, and the engine's values as JSON."""
