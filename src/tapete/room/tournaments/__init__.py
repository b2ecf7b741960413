"""Rounds of tables that play the same boards, for any game. The page calls one an event."""
