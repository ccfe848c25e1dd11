"""Which words exist, and how they sound."""
