"""The steps that read an entrant list. `exchange.entrant_list` runs them in order."""
