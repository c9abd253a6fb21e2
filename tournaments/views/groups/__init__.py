"""Groups and their qualifiers."""
