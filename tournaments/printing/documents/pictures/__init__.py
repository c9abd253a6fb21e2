"""A tournament as one picture to post: its bracket, table or pairings, in a theme's colours."""
