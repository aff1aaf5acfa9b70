"""What many screens share: layout, portraits, podiums and notices."""
