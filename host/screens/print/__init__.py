"""Printable cards."""
