"""The timers of a scene."""
