"""Who takes part: entries, entrants and people."""
