"""What the laptop shows so that phones can join."""

from collections.abc import Sequence

import segno

from civtui.core.grid import points
from civtui.play.result import Reading

QUIET_ZONE = 4  # modules of blank round a QR code, as its standard asks

IF_NONE_ARRIVES = (
    "Put the phone on the laptop's own Wi-Fi. Guest networks keep devices apart.",
    "Let Python through the laptop's firewall, and turn off any VPN.",
)


def invitation(links: Sequence[tuple[str, str]], which: int, news: Sequence[str]) -> Reading:
    play, watch = links[which - 1]
    others = (
        f"Type share {number} to try {link.split('/')[2]}"
        for number, (link, _) in enumerate(links, 1)
        if number != which
    )
    grids = [
        *([points("Take note", *news)] if news else []),
        points("Point a phone's camera at the code", "The address to watch suits a television."),
        points("If no phone arrives", *IF_NONE_ARRIVES, *others),
        points("It is not encrypted", "share off ends it, and share new changes the address."),
    ]
    code = segno.make_qr(play, error="L").matrix_iter(border=QUIET_ZONE)
    addresses = (f"To play:  {play}", f"To watch: {watch}")
    return Reading(addresses[0], grids, addresses, [list(row) for row in code])
