"""From a stored tournament and a reader’s choices to the sheets that are printed."""
