"""Writing an export, in the format that its file's name asks for."""

import os
from pathlib import Path

from civtui.core.engine import Engine
from civtui.core.errors import Refused
from civtui.core.words import some
from civtui.export.campaign import campaign_grids
from civtui.export.html import as_html
from civtui.export.markdown import as_markdown
from civtui.export.record import Document, Section, game_record
from civtui.export.script import as_script
from civtui.export.wording import day
from civtui.storage.catalogue import Campaign
from civtui.storage.disk import explained, write_whole
from civtui.storage.library import Library
from civtui.storage.names import slug
from civtui.storage.save import Save

PAGES = {".html": as_html, ".htm": as_html, ".md": as_markdown}
SCRIPT = ".txt"
_MADE_BY = "Recorded with civtui, an unofficial companion."


def target(name: str, file: str) -> Path:
    """The file to write. A bare `md` means a file named after the game."""
    if (suffix := "." + file.casefold().removeprefix(".")) in (*PAGES, SCRIPT):
        return Path(f"{slug(name)}-record{suffix}")
    path = Path(os.path.expanduser(file))  # noqa: PTH111 (Path's raises on an unknown ~user)
    if path.suffix.casefold() not in (*PAGES, SCRIPT):
        raise Refused(
            f"“{file}” should end in .html (to print), .md (to post) or .txt (to replay)."
        )
    with explained("write the export"):
        if not path.parent.is_dir():
            raise Refused(f"There is no folder {path.parent}. Make it, or choose another.")
        path.exists()  # a name that is too long fails here
    return path


def write_game(engine: Engine, save: Save, path: Path) -> None:
    if path.suffix.casefold() == SCRIPT:
        _write(path, as_script(engine, save))
    else:
        _write_page(path, game_record(engine, save))


def write_campaign(engine: Engine, library: Library, campaign: Campaign, path: Path) -> None:
    if path.suffix.casefold() == SCRIPT:
        raise Refused("A script replays one game. Export the campaign as .html or .md.")
    sections, credits = [Section("Campaign record", campaign_grids(campaign))], []
    for game in campaign.games:
        save, damage = library.look(game.path)
        record = game_record(engine, save)
        title = f"Game {game.header.part}, {record.title}{' (damaged, in part)' if damage else ''}"
        sections += [Section(f"{title}: {each.title}", each.grids) for each in record.sections]
        credits += record.credits
    subtitle = (
        f"A campaign of {some(len(campaign.games), 'game')}. Last played {day(campaign.played)}."
    )
    _write_page(path, Document(campaign.name, subtitle, sections, list(dict.fromkeys(credits))))


def _write_page(path: Path, document: Document) -> None:
    signed = document._replace(credits=[*document.credits, _MADE_BY])
    _write(path, PAGES[path.suffix.casefold()](signed))


def _write(path: Path, text: str) -> None:
    with explained("write the export"):
        write_whole(path, [text.encode()])
