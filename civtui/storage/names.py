"""Games' names, and the file names made from them."""

import re
from hashlib import blake2b

from civtui.core.errors import Refused
from civtui.core.words import clean, fold, unaccented

NAME_LIMIT = 100


def tidy(name: str) -> str:
    """A game's or campaign's name as it will be kept."""
    name = " ".join(clean(name).split())
    if not 0 < len(name) <= NAME_LIMIT:
        raise Refused(f"Give a name of 1 to {NAME_LIMIT} characters.")
    return name


def qualified(name: str, note: object) -> str:
    """`Halden (restored)`, within the limit."""
    ending = f" ({note})"
    return name[: NAME_LIMIT - len(ending)].rstrip() + ending


def slug(name: str) -> str:
    """What is safe of a name in any file system."""
    return "-".join(re.findall(r"[a-z0-9]+", unaccented(name)))[:40] or "game"


def file_stem(name: str) -> str:
    """The hash keeps apart names with one slug, and keeps CON and its kin off Windows."""
    return f"{slug(name)}-{blake2b(fold(name).encode(), digest_size=5).hexdigest()}"
