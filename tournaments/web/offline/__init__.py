"""The snapshot: the public pages as one HTML file that needs no server."""
