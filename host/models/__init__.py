"""The speech models: their catalogue, download, conversion and store."""
