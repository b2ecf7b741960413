"""What all games share: cards, the protocol, matches, records and errors."""
