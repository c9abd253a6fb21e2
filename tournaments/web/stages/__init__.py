"""A tournament's stages: their diagram, and adding, changing and removing one."""
