"""Random ids and keys."""

import secrets

# No i, l, o, 0 or 1: these are read aloud and typed from paper.
_PLAIN_CHARACTERS = "abcdefghjkmnpqrstuvwxyz23456789"


def plain_code(length: int) -> str:
    return "".join(secrets.choice(_PLAIN_CHARACTERS) for _ in range(length))


def new_public_id() -> str:
    return plain_code(14)


def new_key() -> str:
    return secrets.token_hex(16)
