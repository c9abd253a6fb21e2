"""A season’s pages: its table, nights and members, and the next night."""
