"""Each game on the shelf has a folder here, and an entry in `catalogue.py`."""
