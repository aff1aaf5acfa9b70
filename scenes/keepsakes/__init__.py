"""Each child's lagoon and town: toy boxes with no goal, filled by the games they played."""
