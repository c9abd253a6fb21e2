"""Putting entrants in order: one generator, its metrics, and the rule sets that list them."""
