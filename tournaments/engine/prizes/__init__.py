"""The prize-giving: places by division and category, clubs, a season, and certificates."""
