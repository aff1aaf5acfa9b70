"""Beaver's Building Co. on the table."""
