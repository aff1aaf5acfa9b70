"""Making and judging the narrator's clips."""
