"""A bracket or a table in a spreadsheet's cells.

The grid is the screen's and the paper's. Each of its rows is two rows of cells, so that a winner's
line can start midway between two others, and every line is moved to the nearest edge of a cell.
"""
