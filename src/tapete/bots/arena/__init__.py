"""The arena: two players on the same deals, with the seats exchanged."""
