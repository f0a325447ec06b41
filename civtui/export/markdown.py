"""A report as Markdown, for a forum post."""

import re
from collections.abc import Iterable, Iterator, Sequence

from civtui.core.grid import Grid
from civtui.export.record import chart, grids_of
from civtui.export.story import Chart, Story
from civtui.export.text import cell_text

# Whatever could start markup, an entity, a mention or a bare link, anywhere or at a line's start.
_SPECIAL = re.compile(r"[\\`*_\[\]|~#$@]|:(?=//)|(?<=www)\.|^[-+=]|(?<=[0-9])[.)](?= |$)")
_ENTITIES = str.maketrans({"<": "&lt;", ">": "&gt;", "&": "&amp;"})


def escape(text: str) -> str:
    def escaped(found: re.Match[str]) -> str:
        mid_sentence = found[0] in ".)" and not re.fullmatch(r"[0-9]+|.*www", text[: found.start()])
        return found[0] if mid_sentence else "\\" + found[0]

    return _SPECIAL.sub(escaped, text).translate(_ENTITIES)


def game_post(story: Story, credits: Sequence[str]) -> str:
    return _joined([*_story(story, "#"), escape(" ".join(credits))])


def campaign_post(
    title: str,
    byline: str,
    record: Sequence[Grid],
    stories: Sequence[Story],
    credits: Sequence[str],
) -> str:
    blocks = [f"# {escape(title)}", escape(byline)]
    links = (f"{n}. [{escape(each.title)}](#game-{n})" for n, each in enumerate(stories, 1))
    blocks += ["\n".join(links), *_grids(record, "##")]
    for number, story in enumerate(stories, 1):
        blocks += (f"## Game {number}", *_story(story, "###"))
    return _joined([*blocks, escape(" ".join(credits))])


def table(grid: Grid) -> Iterator[str]:
    rows = [[escape(cell_text(cell).strip()) for cell in row] for row in grid.rows]
    columns = max(map(len, (grid.head, *rows)))
    if not rows:
        yield "None."
    elif grid.plan:
        yield from ("```", *(cell_text(row[0]) for row in grid.rows), "```")
    elif columns == 1:
        yield from (f"- {row[0]}" for row in rows)
    else:
        for row in ([escape(cell) for cell in grid.head], ["---"] * columns, *rows):
            yield f"| {' | '.join(row + [''] * (columns - len(row)))} |"


def _story(story: Story, level: str) -> Iterator[str]:
    yield from (f"{level} {escape(story.title)}", escape(story.byline))
    for outcome in story.outcomes:
        so_far = "" if outcome.final else " so far"
        yield f"**{escape(f'{outcome.ruleset}{so_far}: {outcome.headline}')}**"
        if outcome.working:
            yield escape(f"{' '.join(outcome.working)} ({outcome.basis})")
    if story.turning_points:
        yield f"{level}# Turning points"
        yield "\n".join(f"- {each.when}: {escape(each.text)}" for each in story.turning_points)
    if story.chapters:
        yield f"{level}# {story.heading}"
    for chapter in story.chapters:
        yield f"**{chapter.title}** ({escape(chapter.standing)})"
        yield from (
            f"{'> ' if each.is_note else ''}{escape(each.text)}" for each in chapter.passages
        )
    yield from _grids(map(_changes, story.charts), f"{level}#")
    for sheets in story.sheets:
        yield f"{level}# {escape(sheets.title)}: record sheets"
        grids = (grid for panel in sheets.panels for grid in grids_of(panel))
        yield from _grids((*grids, *sheets.rules), f"{level}##")
    yield from _grids([story.log._replace(title="Log")], f"{level}#")


def _changes(plotted: Chart) -> Grid:
    """Only the turns in which a figure changed."""
    rows, last = [], None
    for step, score in plotted.points:
        if (score.saved, score.lost) != last:
            rows.append((f"{plotted.step} {step}" if step else "Start", score))
        last = score.saved, score.lost
    return chart(plotted.title, rows, plotted.words)


def _grids(grids: Iterable[Grid], level: str) -> Iterator[str]:
    for grid in grids:
        if grid.title:
            yield f"{level} {escape(grid.title)}"
        yield "\n".join(table(grid))


def _joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(blocks) + "\n"
