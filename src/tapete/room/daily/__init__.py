"""Daily deals and challenges: fixed deals, which each player has one attempt at."""
