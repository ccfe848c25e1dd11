"""Keeps the host's own sound out of what it hears."""
