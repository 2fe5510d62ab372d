"""What a player may be called."""

import re
from unicodedata import normalize

from cutpurse.words import UserError, printable

LONGEST_NAME = 16
_NAME = re.compile(r"[^\W\d_][^\W_]*(?:[-_][^\W\d_][^\W_]*)*")  # never guard-3, a creature's id


def checked_name(name: str) -> str:
    name = normalize("NFKC", name.strip())
    if len(name) > LONGEST_NAME or not _NAME.fullmatch(name):
        raise UserError(
            f"'{printable(name[:40])}' cannot be a name. A name is up to {LONGEST_NAME} letters, "
            "digits and hyphens, with a letter at the start and after each hyphen."
        )
    return name


def name_key(name: str) -> str:
    """Names that a typed command could not tell apart are the same name."""
    return name.casefold().replace("_", "-")
