"""Capy Cabana on the table."""
