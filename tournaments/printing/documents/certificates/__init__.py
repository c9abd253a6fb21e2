"""One certificate on one sheet, in the Korean or the English manner."""
