"""A playing card in half-blocks, beside what it means. With room, the cards seen go beneath."""

from itertools import zip_longest
from textwrap import wrap

from civtui.board.card import Card, Face, SuitSeen
from civtui.core.grid import BAR, Bar
from civtui.ui.cells import STYLES
from civtui.ui.drawings import Patch, Picture

# Bitmaps, a row of dots to a word. A dot is half a cell, so about square.
FIGURES = {
    "0": "### #.# #.# #.# ###",
    "1": "# # # # #",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# .#. .#.",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    "J": "..# ..# ..# #.# ###",
    "Q": "####. #..#. #..#. #.##. #####",
    "K": "#..# #.#. ##.. #.#. #..#",
    "A": ".##. #..# #### #..# #..#",
    "?": "### ..# .## ... .#.",
}
PIPS = {
    "clubs": "..###.. ..###.. ##.#.## ####### ##.#.## ..###..",
    "diamonds": "...#... ..###.. .#####. .#####. ..###.. ...#...",
    "hearts": ".##.##. ####### ####### .#####. ..###.. ...#...",
    "spades": "...#... ..###.. .#####. ####### ##.#.## ..###..",
    "joker": "#..#..# ##.#.## ####### .#####. ....... .#####.",
}
LARGE_PIPS = {
    "clubs": """
        .....###..... ....#####.... ....#####.... ....#####.... .###.###.###. #############
        ############# ############# .###..#..###. ......#...... .....###..... ....#####....""",
    "diamonds": """
        ......#...... .....###..... ....#####.... ...#######... ..#########.. .###########.
        .###########. ..#########.. ...#######... ....#####.... .....###..... ......#......""",
    "hearts": """
        ..###...###.. .#####.#####. ############# ############# ############# .###########.
        .###########. ..#########.. ...#######... ....#####.... .....###..... ......#......""",
    "spades": """
        ......#...... .....###..... ....#####.... ..#########.. .###########. #############
        ############# ############# .####.#.####. ......#...... .....###..... ....#####....""",
    "joker": """
        ......#...... .....###..... .....###..... ############# .###########. ..#########..
        ...#######... ...#######... ..#########.. ..####.####.. .###.....###. .#.........#.""",
}
SYMBOLS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠", "joker": "*"}
HALVES = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}

BLACK, RED = "bold $ink-on-pale on $card", "bold $card-red on $card"
BACK = "bold $foreground on $panel"
SCALES = (2, 1, 0)  # at 0, the card is plain text
CAPTION_WIDTHS = range(14, 41)
GAP = 2
GAUGE_HEIGHT, SEEN_HEIGHT = 2, 7  # each with a blank row above


def draw(panel: Card, width: int, height: int) -> Picture:
    scale = next((scale for scale in SCALES if _fits(scale, width, height)), 0)
    card_width, card_height = _size(scale)
    room = max(CAPTION_WIDTHS[0], min(width - card_width - 2 * GAP, CAPTION_WIDTHS[-1]))
    if scale and height >= card_height + GAUGE_HEIGHT:
        caption = _caption(panel, room, card_height)
        below = [[], _gauge(panel, card_width + GAP + room)]
    else:
        rows = max(card_height, min(height, _size(1)[1]))
        caption, below = [*_caption(panel, room, rows - 1), _gauge(panel, room)], []
    if scale and height >= card_height + GAUGE_HEIGHT + SEEN_HEIGHT:
        below += [[], [Patch("Seen so far", STYLES["soft"])], *map(_seen, panel.seen)]
    blank = [Patch(" " * card_width)]
    picture = [
        [*(card or blank), Patch(" " * GAP), *(words or ())]
        for card, words in zip_longest(_card(panel, scale), caption)
    ]
    return picture + below


def _size(scale: int) -> tuple[int, int]:
    """With its edge. Rank and pip are three rows each at scale 1."""
    return (9 * scale + 4, 6 * scale + 2) if scale else (12, 3)


def _fits(scale: int, width: int, height: int) -> bool:
    card_width, card_height = _size(scale)
    return card_height <= height and card_width + 2 * GAP + CAPTION_WIDTHS[0] <= width


def _card(panel: Card, scale: int) -> Picture:
    """The edge is drawn in lines, and names the suit, so that it reads with no colour."""
    inner = _size(scale)[0] - 2
    if face := panel.face:
        style, label, lines = RED if face.red else BLACK, face.suit, _face(face, scale)
    else:
        style, label, lines = BACK, "left", _back(panel.left, scale)
    rows = (
        f"╭{'─' * inner}╮",
        *(f"│{line:^{inner}}│" for line in lines),
        f"╰{f' {label} ':─^{inner}}╯",
    )
    return [[Patch(row, style, panel.flip)] for row in rows]


def _face(face: Face, scale: int) -> list[str]:
    if not scale:
        return [f"{face.rank} {SYMBOLS[face.suit]}"]
    inner = 9 * scale
    rank = [line.ljust(inner) for line in _blocks(_lettered(face.rank), scale)]
    pip = (PIPS if scale == 1 else LARGE_PIPS)[face.suit].split()
    return rank + [line.rjust(inner) for line in _blocks(pip, 1)]


def _back(left: int, scale: int) -> list[str]:
    if not scale:
        return [str(left or "none")]
    lines = _blocks(_lettered(str(left)), scale) if left else ["none"]
    spare = 6 * scale - len(lines)
    pattern = ["░" * 9 * scale if left else ""]
    above = (spare - 1) // 2
    return [*pattern * above, "", *lines, *pattern * (spare - above - 1)]


def _lettered(text: str) -> list[str]:
    """The figures side by side, with a blank row beneath."""
    rows = [".".join(parts) for parts in zip(*(FIGURES[c].split() for c in text), strict=True)]
    return [*rows, "." * len(rows[0])]


def _blocks(bitmap: list[str], scale: int) -> list[str]:
    dots = ["".join(dot * scale for dot in row) for row in bitmap for _ in range(scale)]
    return [
        "".join(HALVES[top + bottom] for top, bottom in zip(upper, lower, strict=True))
        for upper, lower in zip(dots[::2], dots[1::2], strict=True)
    ]


def _caption(panel: Card, width: int, height: int) -> Picture:
    """Whole sentences for as long as they fit."""
    lines: Picture = []
    for text, tone in panel.caption:
        wrapped = wrap(text, width)
        if lines and len(lines) + len(wrapped) > height:
            break
        lines += ([Patch(line.ljust(width), STYLES[tone])] for line in wrapped)
    if len(lines) + 1 < height:
        lines.insert(0, [])
    return [*lines, *([] for _ in range(height - len(lines)))]


def _gauge(panel: Card, width: int) -> list[Patch]:
    style = STYLES["bad" if panel.running_out else "info"]
    count = f"{panel.remaining} "
    full = width - len(count)
    length = Bar(panel.left, panel.total).length(full)
    return [
        Patch(count, f"bold {style}", panel.deck),
        Patch(BAR * length, style, panel.deck),
        Patch("·" * (full - length), "$frame", panel.deck),
    ]


def _seen(suit: SuitSeen) -> list[Patch]:
    style = STYLES["bad" if suit.red else "strong"]
    ranks = (
        Patch(f" {rank}", style) if seen else Patch(f" {'·':>{len(rank)}}", "$frame")
        for rank, seen in suit.ranks
    )
    return [Patch(SYMBOLS[suit.suit], style), *ranks]
