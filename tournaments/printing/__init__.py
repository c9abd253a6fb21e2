"""The printed documents: their HTML, and the worker that turns it into PDF."""
