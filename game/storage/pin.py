"""The grown-ups' PIN, as `Settings.pin` holds it.

The hash keeps it from a child who opens the file. So few digits cannot resist a program.
"""

import os
import re

STORED_PIN = re.compile("[0-9a-f]{16}:[0-9a-f]{64}")
_ROUNDS = 10_000


def is_valid_pin(digits: str) -> bool:
    return bool(re.fullmatch("[0-9]{4,8}", digits))


def hash_pin(digits: str) -> str:
    if not is_valid_pin(digits):
        raise ValueError("a PIN has 4 to 8 digits")
    return _hashed(digits, os.urandom(8).hex())


def pin_matches(stored: str, digits: str) -> bool:
    return is_valid_pin(digits) and stored == _hashed(digits, stored.partition(":")[0])


def _hashed(digits: str, salt: str) -> str:
    import hashlib  # Slow to import, and most launches do not need it.

    return f"{salt}:{hashlib.pbkdf2_hmac('sha256', digits.encode(), salt.encode(), _ROUNDS).hex()}"
