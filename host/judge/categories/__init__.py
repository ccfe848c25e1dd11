"""Whether an answer belongs to a category."""
