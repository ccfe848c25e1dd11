"""Takes what players say to the scene, and answers what works in every scene."""
