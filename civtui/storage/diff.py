"""The change between two plain dictionaries. Applying a change gives back the one that undoes it.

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


def apply(data: Plain, change: Plain) -> Plain:
    """Changes `data` in place. The change's values move into it, so use a change only once."""
    moves = any(isinstance(edit, list) and len(edit) != 1 for edit in change.values())
    places = {key: place for place, key in enumerate(data)} if moves else {}
    back: Plain = {}
    put_back, inserts = [], []
    for key, edit in change.items():
        if isinstance(edit, dict):
            back[key] = apply(data[key], edit)
        elif len(edit) == 1:
            back[key] = [data[key]] if key in data else []
            data[key] = edit[0]
        else:
            if key in data:
                put_back.append((key, [data.pop(key), places[key]]))
            else:
                back[key] = []
            if edit:
                inserts.append((edit[1], key, edit[0]))
    if inserts:
        items = list(data.items())
        for place, key, value in sorted(inserts):
            items.insert(place, (key, value))
        data.clear()
        data.update(items)
    back.update(put_back)
    return back
