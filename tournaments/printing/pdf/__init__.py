"""From sheets to HTML and PDFs, and the worker that renders them."""
