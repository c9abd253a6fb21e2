"""The one write path, with who may use it, what it asks, its history and undo."""
