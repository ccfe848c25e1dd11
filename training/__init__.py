"""Trains the adapters in models/adapters. `python -m training --help` says how."""
