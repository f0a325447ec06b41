"""Words on bands of colour, to be told apart from across the table, under a row of buttons."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil

from civtui.board.evacuation import Sign, Signpost
from civtui.drawings import Patch, Picture

GAP = 2
SCROLLBAR = 2
MOST_BANDS = 12  # signs
Wording = Callable[[Sign], str]
# What a list says of each sign, the fullest first.
LISTED: tuple[Wording, ...] = (
    lambda sign: f" {sign.caption}",
    lambda sign: f" {sign.briefly}",
    lambda sign: f" {sign.word}",
)
CAPTIONS: tuple[Wording, ...] = (
    lambda sign: f"{sign.place} {sign.caption}".strip(),
    lambda sign: f"{sign.place} {sign.briefly}".strip(),
    lambda sign: sign.briefly,
)


def draw(panel: Signpost, width: int, height: int) -> Picture:
    """The buttons are at the top left, where a change in the panel's height cannot move them."""
    buttons = _buttons(panel, width)
    room = height - len(buttons)
    fitting = (each for each in _layouts(panel.signs, width) if len(each) <= room)
    signs = next(fitting, None) or [*_layouts(panel.signs, width - SCROLLBAR)][-1]
    above = max(0, room - len(signs) + 1) // 2
    return [*buttons, *_blank(above), *signs, *_blank(room - above - len(signs))]


def _layouts(signs: Sequence[Sign], width: int) -> Iterator[Picture]:
    """Every way to show the signs in that width, the most legible first."""
    if len(signs) <= MOST_BANDS and all(sign.word for sign in signs):
        spaced_out = [" ".join(f"{sign.word} {sign.figure}".strip()) for sign in signs]
        for rows in (5, 3, 1):
            yield from _tiled(signs, spaced_out, width, rows)
            yield from _tiled(signs, [sign.word for sign in signs], width, rows)
    if len(signs) == 1:
        yield [_captions(signs, width)]
        return
    for wording in LISTED:
        if all(len(wording(sign)) + GAP <= width for sign in signs):
            yield _listed(signs, width, wording)
    initials = _listed(signs, width, lambda sign: sign.word[0])
    yield initials + _legend(signs, width)
    yield initials


def _tiled(signs: Sequence[Sign], words: list[str], width: int, rows: int) -> Iterator[Picture]:
    """The words in rows of equal tiles, each over its caption. Nothing, if they are too wide."""
    needs = max(*(len(word) + GAP for word in words), *(len(sign.briefly) for sign in signs))
    across = min(len(signs), width // (needs + 1))
    if not across:
        return
    tile = width // across
    tiles = [
        [*_band(sign, word, tile, rows), [caption]]
        for sign, word, caption in zip(signs, words, _captions(signs, tile), strict=True)
    ]
    yield [
        [patch for patches in line for patch in patches]
        for start in range(0, len(tiles), across)
        for line in zip(*tiles[start : start + across], strict=True)
    ]


def _band(sign: Sign, word: str, width: int, rows: int) -> Picture:
    lines = (word if row == rows // 2 else "" for row in range(rows))
    return [[Patch(line.center(width - 1), f"{_ink(sign)} reverse"), Patch(" ")] for line in lines]


def _captions(signs: Sequence[Sign], width: int) -> list[Patch]:
    """All in the fullest form that every one of them has room for."""
    fitting = (each for each in CAPTIONS if all(len(each(sign)) < width for sign in signs))
    wording = next(fitting, CAPTIONS[-1])
    return [Patch(wording(sign).center(width), "bold") for sign in signs]


def _listed(signs: Sequence[Sign], width: int, wording: Wording) -> Picture:
    """In small type, reading across."""
    texts = [f"{place:>2}{wording(sign)}" for place, sign in enumerate(signs, 1)]
    return _columns(texts, signs, width)


def _legend(signs: Sequence[Sign], width: int) -> Picture:
    kinds = list({sign.word: sign for sign in signs}.values())
    return _columns([f" {sign.word[0]} = {sign.briefly}" for sign in kinds], kinds, width)


def _columns(texts: Sequence[str], signs: Sequence[Sign], width: int) -> Picture:
    column = max(map(len, texts)) + GAP
    across = max(1, (width + GAP) // column)
    patches = [
        Patch(text.ljust(min(column, width // across)), _ink(sign))
        for text, sign in zip(texts, signs, strict=True)
    ]
    return [patches[row * across : (row + 1) * across] for row in range(ceil(len(signs) / across))]


def _buttons(panel: Signpost, width: int) -> Picture:
    """On one line if they fit, and otherwise a line for each group."""
    groups = []
    for label, buttons in panel.buttons:
        group = [Patch(f"{label} ", "$soft")]
        for index, button in enumerate(buttons):
            # Neighbours differ in shade, as there is no room for a gap between them.
            paper = "$panel" if index % 2 else "$picked"
            group.append(Patch(f" {button.label} ", f"bold on {paper}", button.thing))
        groups.append(group)
    spare = width - sum(map(_length, groups))
    if len(groups) == 2 and spare > 0:
        return [[*groups[0], Patch(" " * spare), *groups[1]]]
    return [[*group, Patch(" " * (width - _length(group)))] for group in groups]


def _length(patches: Sequence[Patch]) -> int:
    return sum(len(patch.text) for patch in patches)


def _ink(sign: Sign) -> str:
    return "bold" if sign.tone in ("plain", "strong") else f"bold ${sign.tone}"


def _blank(lines: int) -> Picture:
    return [[Patch("")] for _ in range(lines)]
