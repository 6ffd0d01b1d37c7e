"""Scripts, and the session that records them and keeps a player's saves."""
