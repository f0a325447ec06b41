"""What follows from the map: the town nearest each camp, and how many town hexes count."""

from collections.abc import Iterable, Iterator

from attrs import evolve

from civtui.core.answers import Answers, Asks
from civtui.core.report import Basis
from civtui.core.table import Table
from civtui.core.words import fold, listed, quote, some
from civtui.rules.refugees import hexes
from civtui.rules.refugees.sheet import Sheet, Town

HEXES_TO_A_LINE = 12

Cluster = tuple[str, ...]  # the hexes of one town


def surveyed(sheet: Sheet, table: Table) -> Sheet:
    """The sheet with its nearest towns and its town count worked out afresh."""
    if not sheet.town_hexes:
        return sheet
    clusters, named = sheet.layout.clusters(sheet.town_hexes), _named(sheet)
    nearest = [cluster for cluster in clusters if set(cluster) & set(named)]
    overruled = {_camp_of(sheet, hex) for hex in named}
    for camp in sheet.camps:
        if camp not in overruled:
            sheet, cluster = _nearest_town(sheet, table, camp, clusters)
            nearest.append(cluster)
    towns = {key: town for key, town in sheet.towns.items() if not town.worked_out}
    for hex in sorted({hex for cluster in nearest for hex in cluster}):
        if not towns.setdefault(hex, Town(hex, 0, nearest=True, worked_out=True)).nearest:
            table.warn(f"{hex} is nearest the camp, but has been rolled for, so it still counts.")
    sheet = evolve(sheet, towns=towns)
    return evolve(sheet, town_count=_counted(sheet) or None)


def _counted(sheet: Sheet) -> int:
    """The town hexes known to the sheet that could hold refugees."""
    return sheet.entered + len(sheet.unentered)


def with_nearest(sheet: Sheet, table: Table, hex: str) -> Sheet:
    """The players' word on the nearest town takes the place of any other for that camp."""
    if sheet.town_hexes and (camp := _camp_of(sheet, hex)):
        replaced = [each for each in _named(sheet) if _camp_of(sheet, each) == camp]
        towns = {key: town for key, town in sheet.towns.items() if key not in replaced}
        sheet = evolve(sheet, towns=towns)
    return surveyed(_with_listed(sheet, hex).with_town(Town(hex, 0, nearest=True)), table)


def with_standing(sheet: Sheet, hex: str, is_nearest: bool) -> Sheet:
    """One hex alone is, or is not, empty for being nearest the camp, until the map next changes."""
    towns = {key: town for key, town in sheet.towns.items() if key != hex or not town.nearest}
    if is_nearest:
        towns[hex] = Town(hex, 0, nearest=True, worked_out=True)
    sheet = evolve(sheet, towns=towns)
    return evolve(sheet, town_count=_counted(sheet) or None)


def with_rolled(sheet: Sheet, town: Town) -> Sheet:
    """With a list of towns, one more than was counted raises the count."""
    sheet = _with_listed(sheet, town.name).with_town(town)
    if sheet.town_hexes and _counted(sheet) > (sheet.town_count or 0):
        return evolve(sheet, town_count=_counted(sheet))
    return sheet


def _with_listed(sheet: Sheet, hex: str) -> Sheet:
    """A town that was left off the map's list joins it, if there is a list."""
    if sheet.town_hexes and hexes.is_numbered(hex) and hex not in sheet.town_hexes:
        return evolve(sheet, town_hexes=(*sheet.town_hexes, hex))
    return sheet


def tell_survey(sheet: Sheet, table: Table) -> None:
    if nearest := [town.name for town in sheet.towns.values() if town.nearest]:
        table.order(f"Nearest the camp, so empty: {listed(nearest)}.")
        table.say("Town hexes that touch are one town.", Basis.READING)
    if sheet.town_count:
        table.order(levels(sheet))


def levels(sheet: Sheet) -> str:
    if not sheet.town_count:
        return "No town hex is counted, so no success is possible. See town-count."
    limited, complete = sheet.thresholds.values()
    return (
        f"With {some(sheet.town_count, 'town hex', 'town hexes')}, a limited success takes "
        f"{limited} VP and a complete one {complete}."
    )


def map_lines(sheet: Sheet) -> Iterator[str]:
    """The lines that draw this map on a fresh sheet, each worked out on what those before leave."""
    drawn = Sheet(sheet.rules, town_hexes=sheet.town_hexes)
    nearest = [key for key, town in sheet.towns.items() if town.nearest]
    for start in range(0, len(sheet.town_hexes), HEXES_TO_A_LINE):
        yield " ".join(["towns", *sheet.town_hexes[start : start + HEXES_TO_A_LINE]])
    for key in _named(sheet):
        name = sheet.towns[key].name
        yield f"town {quote(name)} nearest"
        drawn = with_nearest(drawn, Table(Answers()), name)
    for camp in sheet.camps:
        drawn, picks = _with_ties_broken(evolve(drawn, camps=(*drawn.camps, camp)), nearest)
        yield " ".join(["camp at", camp, *picks])
    # A town that was found in play can join two others, which a fresh survey would take for one.
    for hex in sheet.town_hexes:
        if (hex in nearest) != (hex in drawn.towns):
            yield f"set hex {hex} {'nearest' if hex in nearest else 'counted'}"
            drawn = with_standing(drawn, hex, is_nearest=hex in nearest)
    if sheet.town_count and sheet.town_count != (drawn.town_count or _counted(drawn)):
        yield f"town-count {sheet.town_count}"


def _with_ties_broken(sheet: Sheet, nearest: list[str]) -> tuple[Sheet, list[str]]:
    """Surveyed, and the answers that it took."""
    picks: list[str] = []
    while True:
        try:
            return surveyed(sheet, Table(Answers(typed=picks))), picks
        except Asks as tie:
            picks.append(max(tie.question.options, key=nearest.__contains__))


def _named(sheet: Sheet) -> list[str]:
    """The hexes that the players have called the nearest."""
    return [fold(t.name) for t in sheet.towns.values() if t.nearest and not t.worked_out]


def _camp_of(sheet: Sheet, hex: str) -> str | None:
    if not hexes.locate(hex):
        return next(iter(sheet.camps), None)
    return min(sheet.camps, key=lambda camp: sheet.layout.distance(camp, hex), default=None)


def _closest(sheet: Sheet, camp: str, clusters: list[Cluster]) -> list[Cluster]:
    away = {
        cluster: min(sheet.layout.distance(camp, hex) for hex in cluster) for cluster in clusters
    }
    least = min(away.values())
    return [cluster for cluster in clusters if away[cluster] == least]


def _holding(clusters: list[Cluster], wanted: Iterable[str]) -> list[Cluster]:
    return [cluster for hex in wanted for cluster in clusters if hex in cluster]


def _nearest_town(
    sheet: Sheet, table: Table, camp: str, clusters: list[Cluster]
) -> tuple[Sheet, Cluster]:
    tied = _closest(sheet, camp, clusters)
    if len(tied) == 1:
        return sheet, tied[0]
    if settled := _holding(tied, [*_named(sheet), *sheet.tie_breaks]):
        return sheet, settled[0]
    towns = listed(("+".join(cluster) for cluster in tied), "or")
    prompt = f"Towns tie for nearest the camp in {camp}. Which is the empty one: {towns}?"
    hex = table.pick(f"nearest {camp}", prompt, [hex for cluster in tied for hex in cluster])
    return evolve(sheet, tie_breaks=(*sheet.tie_breaks, hex)), _holding(tied, [hex])[0]
