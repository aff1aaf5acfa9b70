"""The one table, and the sources of its moves: person, computer friend, lesson and record."""
