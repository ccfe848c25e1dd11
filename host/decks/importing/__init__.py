"""Reads the players' own cards from their files."""
