"""An event: its divisions, its entries, and the people in them."""
