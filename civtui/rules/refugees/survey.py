"""What follows from the map: the town nearest each camp, and how many town hexes count."""

from collections.abc import Iterable, Iterator

from attrs import evolve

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
    clusters, named = hexes.clusters(sheet.town_hexes), _named(sheet)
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


def with_rolled(sheet: Sheet, town: Town) -> Sheet:
    """With a list of towns, one more than was counted raises the count."""
    sheet = _with_listed(sheet, town.name).with_town(town)
    if sheet.town_hexes and _counted(sheet) > (sheet.town_count or 0):
        return evolve(sheet, town_count=_counted(sheet))
    return sheet


def _with_listed(sheet: Sheet, hex: str) -> Sheet:
    """A town that was left off the map's list joins it, if there is a list."""
    if sheet.town_hexes and hexes.is_on_map(hex) and hex not in sheet.town_hexes:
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
    """The lines that draw this map on a fresh sheet. The camps come last, so no tie is asked."""
    for start in range(0, len(sheet.town_hexes), HEXES_TO_A_LINE):
        yield " ".join(["towns", *sheet.town_hexes[start : start + HEXES_TO_A_LINE]])
    yield from (f"town {quote(hex)} nearest" for hex in _to_name(sheet))
    yield from (f"camp at {camp}" for camp in sheet.camps)
    nearest = {key for key, town in sheet.towns.items() if town.nearest}
    if sheet.town_count and sheet.town_count != len(set(sheet.town_hexes) - nearest):
        yield f"town-count {sheet.town_count}"


def _to_name(sheet: Sheet) -> list[str]:
    """A hex of each nearest town, unless the map alone would find them."""
    nearest = [town.name for town in sheet.towns.values() if town.nearest]
    if not sheet.town_hexes:
        return nearest
    clusters = hexes.clusters(sheet.town_hexes)
    choices = [_closest(camp, clusters) for camp in sheet.camps]
    if not _named(sheet) and all(len(tied) == 1 for tied in choices):
        return []
    for tied in choices:
        if len(tied) > 1 and not _named(sheet) and not _holding(tied, nearest):
            nearest.append(tied[0][0])
    return [cluster[0] for cluster in hexes.clusters(nearest)]


def _named(sheet: Sheet) -> list[str]:
    """The hexes that the players have called the nearest."""
    return [fold(t.name) for t in sheet.towns.values() if t.nearest and not t.worked_out]


def _camp_of(sheet: Sheet, hex: str) -> str | None:
    if not hexes.locate(hex):
        return next(iter(sheet.camps), None)
    return min(sheet.camps, key=lambda camp: hexes.distance(camp, hex), default=None)


def _closest(camp: str, clusters: list[Cluster]) -> list[Cluster]:
    away = {cluster: min(hexes.distance(camp, hex) for hex in cluster) for cluster in clusters}
    least = min(away.values())
    return [cluster for cluster in clusters if away[cluster] == least]


def _holding(clusters: list[Cluster], wanted: Iterable[str]) -> list[Cluster]:
    return [cluster for hex in wanted for cluster in clusters if hex in cluster]


def _nearest_town(
    sheet: Sheet, table: Table, camp: str, clusters: list[Cluster]
) -> tuple[Sheet, Cluster]:
    tied = _closest(camp, clusters)
    if len(tied) == 1:
        return sheet, tied[0]
    if settled := _holding(tied, [*_named(sheet), *sheet.tie_breaks]):
        return sheet, settled[0]
    towns = listed(("+".join(cluster) for cluster in tied), "or")
    prompt = f"Towns tie for nearest the camp in {camp}. Which is the empty one: {towns}?"
    hex = table.pick(f"nearest {camp}", prompt, [hex for cluster in tied for hex in cluster])
    return evolve(sheet, tie_breaks=(*sheet.tie_breaks, hex)), _holding(tied, [hex])[0]
