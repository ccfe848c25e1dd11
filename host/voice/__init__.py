"""From text to speech, and the queue of lines to play."""
