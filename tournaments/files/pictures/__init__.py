"""Uploaded pictures and flags."""
