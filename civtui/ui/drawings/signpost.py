"""Words in letters large enough to read from across the table, under a row of buttons."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil

from civtui.board.evacuation import Sign, Signpost
from civtui.ui.drawings import Patch, Picture

GAP = 2
SCROLLBAR = 2
MOST_WORDS, MOST_INITIALS = 12, 30  # signs that are worth trying in large type
# Five rows of dots each. A cell of the terminal holds two dots, one above the other.
LETTERS = {
    "A": ".#. #.# ### #.# #.#",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".#. #.# #.# #.# .#.",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#.# #.# #.# #.# ###",
    "V": "#...# #...# .#.#. .#.#. ..#..",
    "W": "#...# #...# #.#.# ##.## #...#",
    "Y": "#.# #.# .#. .#. .#.",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    '"': "#.# #.# ... ... ...",
    "-": "... ... ### ... ...",
    " ": ". . . . .",
}
HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}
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


def large(text: str, scale: int = 1) -> list[str]:
    """Lines of equal length."""
    rows = [".".join(LETTERS[letter].split()[row] for letter in text) for row in range(5)]
    dots = ["".join(dot * scale for dot in row) for row in rows for _ in range(scale)]
    if len(dots) % 2:
        dots.insert(0, "." * len(dots[0]))
    return [
        "".join(HALVES[upper + lower] for upper, lower in zip(*dots[row : row + 2], strict=True))
        for row in range(0, len(dots), 2)
    ]


def _layouts(signs: Sequence[Sign], width: int) -> Iterator[Picture]:
    """Every way to show the signs in that width, the most legible first."""
    if len(signs) <= MOST_WORDS and all(sign.word for sign in signs):
        for scale in (3, 2, 1):
            words = [large(sign.word, scale) for sign in signs]
            beside = [large(f"{sign.word} {sign.figure}".strip(), scale) for sign in signs]
            yield from _tiled(signs, beside, width)
            if len(signs) == 1 and signs[0].figure:
                yield from _tiled(signs, [[*words[0], "", *large(signs[0].figure, scale)]], width)
        yield from _tiled(signs, words, width)
    if len(signs) == 1:
        yield [_captions(signs, width)]
        return
    if len(signs) <= MOST_INITIALS:
        for scale in (2, 1):
            yield from _tiled(signs, [large(sign.word[0], scale) for sign in signs], width)
    for wording in LISTED:
        if all(len(wording(sign)) + GAP <= width for sign in signs):
            yield _listed(signs, width, wording)
    initials = _listed(signs, width, lambda sign: sign.word[0])
    yield initials + _legend(signs, width)
    yield initials


def _tiled(signs: Sequence[Sign], words: list[list[str]], width: int) -> Iterator[Picture]:
    """The words in rows of equal tiles, each over its caption. Nothing, if they are too wide."""
    needs = max(*(len(word[0]) for word in words), *(len(sign.briefly) for sign in signs))
    across = min(len(signs), (width + GAP) // (needs + GAP))
    if not across:
        return
    tile = width // across
    tiles = [
        [*(Patch(line.center(tile), _ink(sign)) for line in word), caption]
        for sign, word, caption in zip(signs, words, _captions(signs, tile), strict=True)
    ]
    yield [
        list(line)
        for start in range(0, len(tiles), across)
        for line in zip(*tiles[start : start + across], strict=True)
    ]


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
