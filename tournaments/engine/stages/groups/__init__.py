"""Everyone plays everyone: the order of play, the table, and who goes through."""
