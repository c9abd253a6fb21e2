"""Placing a list: seeds, lots, and club-mates kept apart."""
