"""From a stream of sound to scored wordings."""
