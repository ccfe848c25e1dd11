"""The computer's own screen and keyboard."""
