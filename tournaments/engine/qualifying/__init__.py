"""Who goes on from one stage to the next, and the final ranking that results."""
