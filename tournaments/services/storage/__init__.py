"""Finding, loading, caching and saving rows."""
