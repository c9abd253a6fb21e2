"""Team matches, which are made of rubbers."""
