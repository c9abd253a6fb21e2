"""Beginning a season, and changing its nights and its members."""
