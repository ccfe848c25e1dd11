"""What lies between the games: the menu and the lobby."""
