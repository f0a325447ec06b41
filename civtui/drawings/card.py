"""A playing card, beside what it means. With room, the cards seen go beneath."""

from itertools import zip_longest
from textwrap import wrap

from civtui.board.card import Card, Face, SuitSeen
from civtui.core.grid import BAR, Bar
from civtui.drawings import STYLES, Patch, Picture

SYMBOLS = {"clubs": "♣", "diamonds": "♦", "hearts": "♥", "spades": "♠", "joker": "*"}

BLACK, RED = "bold $ink-on-pale on $card", "bold $card-red on $card"
BACK = "bold $foreground on $panel"
SIZES = ((17, 11), (13, 7), (12, 3))  # of the card, with its edge
CAPTION_WIDTHS = range(14, 41)
GAP = 2
GAUGE_HEIGHT, SEEN_HEIGHT = 2, 7  # each with a blank row above


def draw(panel: Card, width: int, height: int) -> Picture:
    card_width, card_height = next((s for s in SIZES if _fits(*s, width, height)), SIZES[-1])
    is_whole = (card_width, card_height) != SIZES[-1]
    room = max(CAPTION_WIDTHS[0], min(width - card_width - 2 * GAP, CAPTION_WIDTHS[-1]))
    if is_whole and height >= card_height + GAUGE_HEIGHT:
        caption = _caption(panel, room, card_height)
        below = [[], _gauge(panel, card_width + GAP + room)]
    else:
        rows = max(card_height, min(height, SIZES[0][1]))
        caption, below = [*_caption(panel, room, rows - 1), _gauge(panel, room)], []
    if is_whole and height >= card_height + GAUGE_HEIGHT + SEEN_HEIGHT:
        below += [[], [Patch("Seen so far", STYLES["soft"])], *map(_seen, panel.seen)]
    blank = [Patch(" " * card_width)]
    picture = [
        [*(card or blank), Patch(" " * GAP), *(words or ())]
        for card, words in zip_longest(_card(panel, card_width - 2, card_height - 2), caption)
    ]
    return picture + below


def _fits(card_width: int, card_height: int, width: int, height: int) -> bool:
    return card_height <= height and card_width + 2 * GAP + CAPTION_WIDTHS[0] <= width


def _card(panel: Card, width: int, height: int) -> Picture:
    """The edge is drawn in lines, and names the suit, so that it reads with no colour."""
    if face := panel.face:
        style, label, lines = RED if face.red else BLACK, face.suit, _face(face, width, height)
    else:
        style, label, lines = BACK, "left", ["░" * width if panel.left else ""] * height
        lines[height // 2] = str(panel.left or "none")
    rows = (
        f"╭{'─' * width}╮",
        *(f"│{line:^{width}}│" for line in lines),
        f"╰{f' {label} ':─^{width}}╯",
    )
    return [[Patch(row, style, panel.flip)] for row in rows]


def _face(face: Face, width: int, height: int) -> list[str]:
    corner = f" {face.rank} {SYMBOLS[face.suit]} "
    lines = [""] * height
    lines[0], lines[-1] = corner.ljust(width), corner.rjust(width)
    lines[height // 2] = (
        corner if height == 1 else f"{SYMBOLS[face.suit]} " * 2 + SYMBOLS[face.suit]
    )
    return lines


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
