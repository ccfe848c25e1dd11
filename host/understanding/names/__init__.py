"""Finds people's and clients' names in what was said."""
