"""Compiles the word data of other packages, once for each computer."""
