"""A bracket on paper, in each of its styles.

A style's `fit` measures a branch against a box, and returns a `Picture` at the largest type that
the box allows. Nothing is drawn until a picture has been chosen.
"""
