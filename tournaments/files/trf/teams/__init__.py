"""The report of a team Swiss: its teams, its matches and who played their boards."""
