"""From wordings to an intent and its value."""
