"""Portraits, avatars and theme pictures, put together from drawn parts."""
