"""The verbs that make no entry. Each takes the open game, the attempt and its command first.

What they need is imported when they are first used, to keep the launch short.
"""

from civtui.play.verbs import keeping, looking, mending  # noqa: F401 (they declare their verbs)
from civtui.play.verbs.declarations import VERBS

__all__ = ["VERBS"]
