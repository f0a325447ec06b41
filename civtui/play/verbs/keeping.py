"""The game among the others: its name, its campaign and its exports."""

from collections.abc import Sequence

from civtui.core import args
from civtui.core.attempt import Attempt
from civtui.core.command import Command
from civtui.core.errors import Refused
from civtui.core.report import Report, report_of
from civtui.core.words import QUOTES
from civtui.play.open_game import ENGINE, OpenGame
from civtui.play.result import Reading, Result, Share, said
from civtui.play.starting import begin, is_a_scar, same_table, sequel_name
from civtui.play.verbs.declarations import SAME, VERBS
from civtui.storage.names import tidy


@VERBS.add(
    "games",
    "The start screen: begin, open, rename, delete and restore games",
    does="the start screen",
)
def games(playing: OpenGame, *_: object) -> Result:
    from civtui.export.campaign import games_list

    grids = list(games_list(playing.library)) if playing.library else []
    return Result("ok", page=Reading("Games", grids), request="games")


@VERBS.add("rename NAME", "Give this game a new name", does="rename the game[: {NAME}]")
def rename(playing: OpenGame, _: Attempt, __: Command, name: str) -> Result:
    library, save = playing.need_library(), playing.save
    assert save.journal
    library.rename(save.journal.path, name.strip(QUOTES), save)
    library.remember(save)
    return said(f"This game is now called “{save.summary.name}”.")


@VERBS.add(
    "campaign [NAME]",
    "The campaign's record; with a name, rename the campaign",
    does="the campaign's record[, as {NAME:a new name}]",
    rarely=("NAME",),
)
def campaign(playing: OpenGame, _: Attempt, __: Command, name: str | None) -> Result:
    from civtui.export.campaign import campaign_grids

    library, report = playing.need_library(), Report()
    named = library.campaign_named(name.strip(QUOTES)) if name else None
    if not (named and len(named.games) > 1):
        if name:
            library.rename_campaign(playing.save, name.strip(QUOTES))
        named = library.campaign(playing.save)
        report = report_of(f"This campaign is now called “{named.name}”.") if name else report
    return Result(
        "ok", report, page=Reading(f"Campaign: {named.name}", campaign_grids(library, named))
    )


@VERBS.add(
    "next-game [with-survivors] [NAME]",
    "Begin the campaign's next game; it asks about the survivors, unless told",
    does="begin the next game[{with-survivors}, with the survivors][, as {NAME:a new name}]",
    rarely=("with-survivors", "NAME"),
)
def next_game(
    playing: OpenGame, attempt: Attempt, _: Command, carry: bool, name: str | None
) -> Result:
    library, last = playing.need_library(), playing.save
    if begun := library.campaign(last).after(last.header):
        prompt = f"“{begun.summary.name}” follows this game already. Open it?"
        other = "Type n to begin another. The campaign counts whichever was played last."
        if attempt.confirm(prompt, report_of(working=[other]), "open the next game"):
            return Result("ok", successor=library.open(begun.path))
    name = tidy(name.strip(QUOTES)) if name else library.free_name(sequel_name(last))
    library.check_free(name)
    save = begin(name, after=last, carry=True)
    if (carried := save.history.log[:1]) and not carry:
        warnings = () if last.game.over else ("This game has not been scored; it stays as it is.",)
        rules = (ENGINE.rulesets[each].reference.carries for each in last.game.sheets)
        working = (*rules, *carried[0].report.working, "Say no to start afresh.")
        prompt = f"Carry the survivors into “{name}”, as a house rule?"
        if not attempt.confirm(prompt, report_of(warnings=warnings, working=working)):
            save = begin(name, after=last)
    news = report_of(f"“{name}” begins: game {save.header.part} of {save.summary.campaign}.")
    return Result("ok", news, successor=library.keep(save))


@VERBS.add(
    f"{SAME} map|forces [fresh]",
    "In a next game, bring back the last one's map or forces; a fresh map has no scars",
    does="the last game's {map|forces:map or forces}[{fresh}, with fresh towns]",
)
def same(playing: OpenGame, _: Attempt, __: Command, what: str, fresh: bool) -> Sequence[Command]:
    header = playing.save.header
    if not header.last_table:
        raise Refused(f"There is no last game with its own {what} to bring back.")
    commands = same_table(header.last_table, playing.game, playing.log)
    if not commands:
        raise Refused(f"This game has its {what} already.", "Undo that first, to have the last's.")
    return [each for each in commands if not (fresh and is_a_scar(each))]


@VERBS.add(
    "share [off|new] [ADDRESS]",
    "Put the game on the phones in the room; new revokes its address",
    does="play from phones[: {off|new:off or new}][, at address {ADDRESS:number}]",
    rarely=("off|new", "ADDRESS"),
    ADDRESS=args.number("which of the laptop's addresses", 1, 9),
)
def share(playing: OpenGame, _: Attempt, __: Command, how: str | None, which: int | None) -> Result:
    if not playing.shareable:
        raise Refused("A script cannot share a game.", "Use: civtui serve NAME")
    return Result("ok", share=Share(how or "on", which or 1))


@VERBS.add(
    "scenario save [NAME]",
    "Keep this game's set-up as a script, to begin other games from",
    does="keep this set-up[, as {NAME:a new name}]",
    rarely=("NAME",),
)
def save_scenario(playing: OpenGame, attempt: Attempt, _: Command, name: str | None) -> Result:
    from civtui.play import scenarios

    if not playing.library:
        raise Refused("That needs a folder of games.", "Run with --game.")
    if not playing.game.sheets:
        raise Refused("There is no set-up yet.", "Add a rule set with use.")
    title = tidy(name.strip(QUOTES)) if name else playing.save.summary.name
    path = scenarios.own_path(playing.library.folder, title)
    if path.exists() and not attempt.confirm(f"Replace the scenario “{title}”?", Report()):
        return said("Nothing was written.")
    left_out = scenarios.write(path, title, playing)
    return said(
        f"“{title}” is on the start screen, with the rules, the map and the forces.",
        f"Left out: {'; '.join(left_out)}." if left_out else "Nothing is left out.",
        f"To edit it or pass it on: {path}",
    )


@VERBS.add(
    "export [campaign] [plan] [FILE]",
    "Write a battle report (.html), a post (.md), a script (.txt) or the plan at table scale",
    does="export the [{campaign}campaign's ][{plan}plan, not the ]report[: {FILE}]",
)
def export(
    playing: OpenGame, attempt: Attempt, _: Command, whole: bool, plan: bool, file: str | None
) -> Result:
    from civtui.export import files
    from civtui.play.exporting import write_game

    save = playing.save
    chain = playing.need_library().campaign(save) if whole else None
    name = f"{chain.name} campaign" if chain else save.summary.name
    path = files.target(f"{name} plan" if plan else name, file.strip(QUOTES) if file else "html")
    if path.exists() and not attempt.confirm(f"Overwrite {path}?", Report()):
        return said("Nothing was written. To choose another file: export FILE")
    warnings = []
    if plan:
        files.write_plan(save, path)
    elif chain:
        files.write_campaign(ENGINE, playing.need_library(), chain, path)
    else:
        warnings = write_game(playing, path)
    return Result("ok", report_of(f"Written to {path.resolve()}", warnings=warnings))
