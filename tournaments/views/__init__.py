"""Pages and HTMX fragments."""
