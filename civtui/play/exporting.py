"""Writing a game out, for the screen and the command line alike."""

from pathlib import Path

from civtui.core.words import printable
from civtui.export import files
from civtui.export.script import script_lines
from civtui.play.open_game import ENGINE, OpenGame
from civtui.play.playback import differences, play_back


def write_game(playing: OpenGame, path: Path) -> list[str]:
    """Gives any warnings."""
    if path.suffix.casefold() != files.SCRIPT:
        files.write_report(ENGINE, playing.save, path)
        return []
    text, warnings = as_script(playing)
    files.write(path, text)
    return warnings


def as_script(playing: OpenGame) -> tuple[str, list[str]]:
    """And how its replay differs from the game, if a rule has changed since that was played."""
    lines, game, warnings = play_back(playing, script_lines(ENGINE, playing.save))
    if changes := differences(playing.game, game):
        warnings.append(f"Its replay differs from the game: {'; '.join(changes)}.")
    heading = [playing.save.summary.name, "Replay it with: civtui run FILE", *warnings]
    return "\n".join([*(f"# {printable(each)}" for each in heading), *lines, ""]), warnings
