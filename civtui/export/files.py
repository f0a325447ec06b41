"""Writing an export, in the format that its file's name asks for."""

import os
from pathlib import Path

from civtui.board import board
from civtui.board.panels import Scene, panels
from civtui.core.engine import Engine
from civtui.core.errors import Refused
from civtui.core.words import some
from civtui.export.campaign import campaign_grids
from civtui.export.markdown import campaign_post, game_post
from civtui.export.story import story
from civtui.export.wording import day
from civtui.storage.catalogue import Campaign, SavedGame, glance
from civtui.storage.disk import explained, write_whole
from civtui.storage.library import Library
from civtui.storage.names import slug
from civtui.storage.save import Save
from civtui.web.rendering import has_template, render

PAGES = (".html", ".htm")
POST = ".md"
SCRIPT = ".txt"
_MADE_BY = "Recorded with civtui, an unofficial companion."


def target(name: str, file: str) -> Path:
    """The file to write. A bare `md` means a file named after the game."""
    if (suffix := "." + file.casefold().removeprefix(".")) in (*PAGES, POST, SCRIPT):
        return Path(f"{slug(name)}-record{suffix}")
    path = Path(os.path.expanduser(file))  # noqa: PTH111 (Path's raises on an unknown ~user)
    if path.suffix.casefold() not in (*PAGES, POST, SCRIPT):
        raise Refused(
            f"“{file}” should end in .html (to print), .md (to post) or .txt (to replay)."
        )
    with explained("write the export"):
        if not path.parent.is_dir():
            raise Refused(f"There is no folder {path.parent}. Make it, or choose another.")
        # A name that is too long fails here too.
        if path.is_file() and isinstance(glance(path), SavedGame):
            raise Refused(f"{path} is a saved game, and an export would destroy it.")
    return path


def write_report(engine: Engine, save: Save, path: Path) -> None:
    told = story(engine, save)
    credits = (*told.credits, _MADE_BY)
    if path.suffix.casefold() == POST:
        write(path, game_post(told, credits))
    else:
        write(path, render("report.html", story=told, credits=credits))


def write_campaign(engine: Engine, library: Library, campaign: Campaign, path: Path) -> None:
    if path.suffix.casefold() == SCRIPT:
        raise Refused("A script replays one game. Export the campaign as .html or .md.")
    stories = []
    for game in campaign.games:
        save, damage = library.look(game.path)
        told = story(engine, save)
        stories.append(told._replace(title=f"{told.title} (damaged, in part)") if damage else told)
    byline = f"A campaign of {some(len(stories), 'game')}. Last played {day(campaign.played)}."
    credits = (*dict.fromkeys(credit for each in stories for credit in each.credits), _MADE_BY)
    record = campaign_grids(library, campaign)
    if path.suffix.casefold() == POST:
        write(path, campaign_post(campaign.name, byline, record, stories, credits))
    else:
        values = {"title": campaign.name, "byline": byline, "record": record, "stories": stories}
        write(path, render("campaign.html", credits=credits, **values))


def write_plan(save: Save, path: Path) -> None:
    """The floor plan, to print at the size that it has on the table."""
    if path.suffix.casefold() not in PAGES:
        raise Refused("A plan is a page to print, so its file should end in .html.")
    for name, sheet in save.game.sheets.items():
        for panel in panels(board(name, sheet, Scene(full=True))):
            if has_template(template := f"table_scale/{panel.kind}.html"):
                write(path, render(template, panel=panel, title=save.summary.name))
                return
    raise Refused("This game has no floor plan to print.")


def write(path: Path, text: str) -> None:
    with explained("write the export"):
        write_whole(path, [text.encode()])
