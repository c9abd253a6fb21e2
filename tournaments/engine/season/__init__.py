"""A club’s season: its nights, and the ratings and records of its members."""
