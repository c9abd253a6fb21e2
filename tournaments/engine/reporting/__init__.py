"""Play without a scorer: the players’ own reports, and the dates to play by."""
