"""Geometry for screen and paper. Pure, like the engine: it measures and places."""
