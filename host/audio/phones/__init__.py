"""Phones as microphones and as the loudspeaker."""
