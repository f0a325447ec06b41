"""The game on the phones in the room. It is imported only when sharing begins."""
