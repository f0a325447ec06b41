"""Where phones can find the laptop, and the secrets that let them in."""

import ipaddress
import json
import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from hashlib import blake2b
from pathlib import Path
from typing import NamedTuple

import ifaddr
import psutil

from civtui.storage.disk import explained, write_whole
from civtui.storage.records import MALFORMED

USUAL_PORT = 8642
EVERY_ADDRESS = "0.0.0.0"
LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that is taken for another when typed
SECRET_LENGTH = 20  # 99 bits, and still a QR code that fits 24 rows
# Adapters that lead to virtual machines or down a tunnel, by how a name starts or by a word in it.
VIRTUAL = ("docker", "veth", "br", "vir", "vm", "vbox", "tun", "utun", "tap", "wg", "zt", "ppp")
VIRTUAL_WORDS = ("virtual", "vpn", "hyper-v", "tunnel", "tailscale", "wireguard", "wintun")
WIRELESS, WIRELESS_WORDS = ("wl", "en0"), ("wi-fi", "wifi", "wlan", "wireless", "802.11")


class Keys(NamedTuple):
    play: str
    watch: str
    port: int = USUAL_PORT
    origin: str = ""  # the likeliest address and the port, as the phones were last told them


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


class Doubts(NamedTuple):
    """That phones can reach an address, the gravest first."""

    is_loopback: bool
    is_link_local: bool
    is_virtual: bool
    is_public: bool
    is_wired: bool
    is_unusual: bool


class Reach(NamedTuple):
    addresses: list[str]  # the likeliest first
    is_offline: bool = False


def reach(host: str) -> Reach:
    if host != EVERY_ADDRESS:
        return Reach([f"[{host}]" if ":" in host else host])
    down = {name for name, stats in psutil.net_if_stats().items() if not stats.isup}
    # On Windows the adapter is named after its hardware, and the address after its connection.
    found = {
        ip.ip: _doubts((adapter.nice_name, ip.nice_name), ipaddress.IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str) and ip.nice_name not in down
    }
    ranked = sorted((each for each in found if not found[each].is_loopback), key=found.__getitem__)
    is_online = any(not (found[each].is_link_local or found[each].is_virtual) for each in ranked)
    return Reach(ranked or ["127.0.0.1"], not is_online)


def _doubts(names: Sequence[str], address: ipaddress.IPv4Address) -> Doubts:
    def is_called(starts: tuple[str, ...], words: tuple[str, ...]) -> bool:
        folded = [name.casefold() for name in names]
        return folded[-1].startswith(starts) or any(
            word in each for each in folded for word in words
        )

    return Doubts(
        address.is_loopback,
        address.is_link_local,
        is_called(VIRTUAL, VIRTUAL_WORDS),
        not address.is_private,
        not is_called(WIRELESS, WIRELESS_WORDS),
        not str(address).startswith("192.168."),
    )
