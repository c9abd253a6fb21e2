"""Players who report their own results, and the dates that they play by."""
