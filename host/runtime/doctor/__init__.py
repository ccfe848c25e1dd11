"""Checks the installation and the room."""
