"""Compiles the word data of other packages, when party-host is built or set up (scripts/built_data.py)."""
