"""What players tell the host about the real game: its cards, die, board and barometer."""
