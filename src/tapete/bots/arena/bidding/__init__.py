"""Bidding contests in bridge: contracts are scored double-dummy, and no card is played."""
