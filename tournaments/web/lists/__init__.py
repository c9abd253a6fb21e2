"""Checking how a list was read, on any page that takes one."""
