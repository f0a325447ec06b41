"""The change between two plain dictionaries.

A change maps each key that differs to a nested change, `[value]` to set it, `[]` to delete it,
or `[value, place]` to insert it somewhere other than last. Order is part of a game.
"""

from typing import Any

Plain = dict[str, Any]


def diff(old: Plain, new: Plain) -> Plain:
    change: Plain = {key: [] for key in old if key not in new}
    kept = [key for key in new if key in old]
    if kept != [key for key in old if key in new]:
        return change | {key: [value, place] for place, (key, value) in enumerate(new.items())}
    ahead = len(kept)
    for place, (key, value) in enumerate(new.items()):
        if key not in old:
            change[key] = [value, place] if ahead else [value]
            continue
        ahead -= 1
        if value is (was := old[key]):
            continue
        if isinstance(value, dict) and isinstance(was, dict):
            if inner := diff(was, value):
                change[key] = inner
        elif value != was:
            change[key] = [value]
    return change


def apply(data: Plain, change: Plain) -> tuple[Plain, Plain]:
    """The changed data, and the change that undoes it. Untouched parts are shared, not copied."""
    new = data.copy()
    back: Plain = {}
    inserts = []
    for key, edit in change.items():
        if isinstance(edit, dict):
            new[key], back[key] = apply(data[key], edit)
        elif len(edit) == 1:
            back[key] = [data[key]] if key in data else []
            new[key] = edit[0]
        else:
            back[key] = [new.pop(key), list(data).index(key)] if key in data else []
            if edit:
                inserts.append((edit[1], key, edit[0]))
    if inserts:
        items = list(new.items())
        for place, key, value in sorted(inserts):
            items.insert(place, (key, value))
        new = dict(items)
    return new, back
