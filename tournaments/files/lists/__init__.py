"""The steps by which `entrant_list` reads a list."""
