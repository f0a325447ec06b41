from xml.etree import ElementTree

import pytest

from civtui.core import cards
from civtui.drawings.card import draw
from civtui.rules.civpop import RULESET
from civtui.web.rendering import render
from tests.player import Player
from tests.rules.clicks import clicked, shown, verbs_out_of_reach, written
from tests.rules.test_civpop import civpop
from tests.rules.test_civpop_tolls import SCENARIO


def card_of(player):
    return next(panel for panel in shown(player).values() if panel.kind == "card")


def drawn(panel, width, height):
    return ["".join(patch.text for patch in row) for row in draw(panel, width, height)]


@pytest.mark.parametrize("line", ["crossfire 2 1 1", "dead local", "next", "end"])
def test_a_card_is_face_up_only_until_something_else_is_played(line):
    player = Player(*SCENARIO, "qd")
    assert card_of(player).face == ("Q", "diamonds", True)
    assert card_of(player.ok(line)).face is None
    assert "queen of diamonds" in written(player)
    assert card_of(player.ok("undo")).face


def test_tolls_and_tokens_are_on_the_board_and_chances_only_on_the_full_sheet():
    player = Player(*SCENARIO, "dead 2 locals by Blue", "down face", "trade Lyra", "7c")
    assert all(
        words in written(player)
        for words in ("0 down, 2 dead Blue", "1 down, 0 dead no side's", "Lyra 1")
    )
    assert "%" not in written(player)
    assert "Local 66%" in written(player, full=True)  # 35 of the 53 unseen


@pytest.mark.parametrize(
    ("before", "clicks", "line"),
    [
        ([], ["Flip the next card"], "flip"),
        (["discard 40"], ["Score the game"], "end"),
        ([], ["Locals", "dead local by SIDE", "Red"], "dead local by Red"),
        ([], ["Locals", "alert N local", "2"], "alert 2 local"),
        ([], ["Vega", "trade Vega"], "trade Vega"),
        ([], ["The deck", "crossfire DICE", "3"], "crossfire 3"),
        (["character Mira Red 3"], ["Mira", "crossfire Mira"], "crossfire Mira"),
        (["model Pat local"], ["Pat", "dead Pat by SIDE", "Red"], "dead Pat by Red"),
        ([], ["The deck", "comp"], "comp"),
    ],
)
def test_a_common_action_takes_three_clicks_at_most(before, clicks, line):
    player = Player(*SCENARIO, *before)
    assert clicked(player, *clicks) == line
    assert player(line) == "ok"


def test_every_verb_is_offered_on_something():
    assert (
        verbs_out_of_reach(
            civpop("deploy 2 vips; model Pat vip; dead vip; sides Red; support Vega 1"), RULESET
        )
        == []
    )


@pytest.mark.parametrize(("width", "height"), [(30, 5), (38, 8), (38, 11), (40, 20), (70, 34)])
def test_every_card_fits_and_is_told_apart_with_no_colour(width, height):
    pictures = set()
    for card in (*cards.PACK, cards.JOKER):
        rows = drawn(card_of(civpop("deploy vip; deploy 2 crowds", card)), width, height)
        assert len(rows) <= height and max(map(len, rows)) <= width
        edge = rows[0].index("╮") + 1
        assert {row[edge - 1] for row in rows if row[:1] == "│"} == {"│"}
        pictures.add(tuple(row[:edge] for row in rows if row[:1] in ("│", "╰")))
    assert len(pictures) == 53


def test_an_empty_deck_says_so():
    assert "none" in "".join(drawn(card_of(civpop("discard 54")), 38, 9))


@pytest.mark.parametrize("lines", ["", "deploy vip; 10h", "jk 9", "discard 54"])
@pytest.mark.parametrize("playing", [False, True])
def test_the_svg_is_well_formed_plain_and_tappable_only_in_play(lines, playing):
    panel = card_of(civpop(lines))
    svg = ElementTree.fromstring(render("panels/card.html", panel=panel, playing=playing))
    assert svg.get("role") == ("group" if playing else "img")
    assert panel.remaining in svg.get("aria-label")
    assert not any({"style", "id"} & set(each.attrib) for each in svg.iter())
    assert sum("data-thing" in each.attrib for each in svg.iter()) == (2 if playing else 0)
