"""A match in hand, a visit, and the players with their progress. No pygame."""
