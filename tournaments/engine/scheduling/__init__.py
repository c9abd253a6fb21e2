"""Courts and times, for one tournament or for several that share a hall."""
