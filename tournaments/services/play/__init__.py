"""Running a division: its draw, results, rounds and courts."""
