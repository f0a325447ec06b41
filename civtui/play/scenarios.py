"""Scenarios: a set-up kept as a plain script. One can set a game up, and do nothing else."""

from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import NamedTuple

from civtui.core.errors import Refused
from civtui.core.game import Game
from civtui.core.words import fold, is_blank, look_up, nearest, printable
from civtui.play.open_game import OpenGame
from civtui.play.playback import differences, play_back
from civtui.play.starting import same_rules
from civtui.rules import RULESETS
from civtui.storage.disk import explained, write_whole
from civtui.storage.names import file_stem

SHIPPED = Path(__file__).parent.parent / "scenarios"
SUFFIX = ".txt"
SIZE_LIMIT = 100_000  # characters


class Scenario(NamedTuple):
    title: str
    about: str
    lines: Sequence[str]
    path: Path | None = None


def read(path: Path) -> Scenario:
    """Its first comment is its title, and its second says what it is."""
    with (
        explained("read the scenario"),
        path.open(encoding="utf-8-sig", errors="surrogateescape") as file,
    ):
        text = file.read(SIZE_LIMIT + 1)
    if len(text) > SIZE_LIMIT:
        raise Refused(f"{path.name} is too long: a scenario holds {SIZE_LIMIT:,} characters.")
    lines = text.split("\n")
    heading = [printable(line.strip().lstrip("#").strip()) for line in lines[:2] if is_blank(line)]
    title, about = [*heading, "", ""][:2] if is_blank(lines[0]) else ("", "")
    return Scenario(title[:60] or printable(path.stem), about, lines, path)


def catalogue(saves: Path) -> list[Scenario]:
    """The players' own, and then ours. Those that share a title show their files' names."""
    found = []
    for folder in (saves / "scenarios", SHIPPED):
        for path in sorted(folder.glob("*.[tT][xX][tT]")):
            try:
                found.append(read(path))
            except Refused as refusal:  # it is listed, and picking it says what is wrong
                found.append(Scenario(printable(path.stem), str(refusal), (), path))
    titles = Counter(fold(each.title) for each in found)
    return [
        each._replace(about=f"{printable(each.path.name)}: {each.about}")
        if titles[fold(each.title)] > 1 and each.path and each.path.parent != SHIPPED
        else each
        for each in found
    ]


def find(saves: Path, name: str) -> Scenario:
    """By its title, its file's name or its path."""
    known = catalogue(saves)[::-1]
    named = {fold(each.title): each for each in known}
    named |= {fold(each.path.stem): each for each in known if each.path}  # a copy keeps its title
    if (scenario := look_up(name, named)) and scenario.path:
        return read(scenario.path)
    with explained("read the scenario"):
        if name.isprintable() and (path := Path(name).expanduser()).is_file():
            return read(path)
    close = nearest(name, (each.title for each in known))
    raise Refused(f"There is no scenario or file called “{name}”.{close}")


def own_path(saves: Path, title: str) -> Path:
    return saves / "scenarios" / f"{file_stem(title)}{SUFFIX}"


def write(path: Path, title: str, playing: OpenGame) -> list[str]:
    """Only if it plays. Gives what it leaves out of the game as that stands."""
    game = playing.game
    lines, start, faults = play_back(playing, set_up(game))
    if faults:
        raise Refused(f"This set-up cannot be kept as a scenario. {faults[0]}")
    about = " and ".join(RULESETS[name].reference.title for name in game.sheets)
    text = "\n".join([f"# {title}", f"# {about}", *lines, ""])
    if len(text) > SIZE_LIMIT:
        raise Refused(f"This set-up is too long: a scenario holds {SIZE_LIMIT:,} characters.")
    with explained("save the scenario"):
        path.parent.mkdir(parents=True, exist_ok=True)
        write_whole(path, [text.encode()])
    return differences(start, game)


def set_up(game: Game) -> Iterable[str]:
    """`dice mine` comes last, so that nothing before it stops to ask."""
    yield from same_rules(Game(sheets=game.sheets, players=game.players))
    for name, sheet in game.sheets.items():
        prefix = f"{name} " if len(game.sheets) > 1 else ""
        yield from (prefix + line for line in RULESETS[name].set_up(sheet))
    if game.dice == "mine":
        yield "dice mine"
