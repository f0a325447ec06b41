"""Where phones can find the laptop, and the secrets that let them in."""

import ipaddress
import json
import os
import secrets
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import ifaddr

from civtui.storage.disk import explained, write_whole
from civtui.storage.records import MALFORMED

USUAL_PORT = 8642
EVERY_ADDRESS = "0.0.0.0"
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is taken for another when typed
SECRET_LENGTH = 20  # 99 bits, and still a QR code that fits 24 rows
# Adapters that lead to virtual machines or down a tunnel, and not to the room.
VIRTUAL = ("docker", "veth", "br-", "vir", "vm", "vbox", "hyper-v", "tun", "tap", "tailscale", "wg")


class Keys(NamedTuple):
    play: str
    watch: str
    port: int = USUAL_PORT


def fresh_keys(port: int = USUAL_PORT) -> Keys:
    play, watch = ("".join(secrets.choice(LETTERS) for _ in range(SECRET_LENGTH)) for _ in "pw")
    return Keys(play, watch, port)


def keys_file(saves: Path, campaign: str) -> Path:
    """Not in the save, which may be handed to anyone."""
    return saves / "shares" / f"{blake2b(campaign.encode(), digest_size=8).hexdigest()}.json"


def read_keys(path: Path) -> Keys:
    with suppress(OSError, *MALFORMED):
        keys = Keys(**json.loads(path.read_bytes()))
        sound = all(len(each) == SECRET_LENGTH and set(each) <= set(LETTERS) for each in keys[:2])
        if sound and 0 < keys.port < 2**16:
            return keys
    return fresh_keys()


def write_keys(path: Path, keys: Keys) -> None:
    with explained("keep the game's address"):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        write_whole(path, [json.dumps(keys._asdict()).encode()])


def host_to_listen_on() -> str:
    return os.environ.get("CIVTUI_HOST") or EVERY_ADDRESS


def addresses(host: str) -> list[str]:
    """By which that host can be reached, the likeliest first."""
    if host != EVERY_ADDRESS:
        return [f"[{host}]" if ":" in host else host]
    found = {
        ip.ip: _unlikeliness(adapter.nice_name, ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    }
    ranked = sorted(found, key=found.__getitem__)
    return [each for each in ranked if not found[each][0]] or ranked[:1] or ["127.0.0.1"]


def _unlikeliness(adapter: str, address: ipaddress.IPv4Address) -> tuple[bool, ...]:
    name = adapter.casefold()
    return (
        address.is_loopback,
        address.is_link_local,
        name.startswith(VIRTUAL) or any(word in name for word in ("virtual", "vpn", "utun")),
        not address.is_private,
        not name.startswith(("wl", "en0")) and not any(w in name for w in ("wi-fi", "wireless")),
        not str(address).startswith("192.168."),
    )
