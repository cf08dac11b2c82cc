"""Tells the host where guests find the site. Nothing is sent to find that out."""

import re
import socket
from ipaddress import IPv4Address

import psutil
import segno

# Containers, virtual machines and VPNs: networks that a guest's phone is hardly on.
VIRTUAL = re.compile(
    r"^(docker|br-|veth|virbr|lx[cd]|podman|cni|vmnet|vbox|u?tun|tap|wg|zt|ppp)"
    r"|tailscale|virtualbox|vmware|vpn",
    re.IGNORECASE,
)
BLACK_ON_WHITE, PLAIN = "\x1b[38;5;16;48;5;231m", "\x1b[0m"  # colours that no theme changes
BLOCKS = {(0, 0): " ", (1, 0): "▀", (0, 1): "▄", (1, 1): "█"}


def addresses(port: int) -> list[str]:
    """The likeliest first: a home router's network, then any other real one."""
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        (name, IPv4Address(each.address))
        for name, own in psutil.net_if_addrs().items()
        for each in own
        if name in up and each.family == socket.AF_INET
    ]
    ranked = sorted(
        (bool(VIRTUAL.search(name)), not ip.is_private, not str(ip).startswith("192.168."), ip)
        for name, ip in found
        if not (ip.is_loopback or ip.is_link_local)
    )
    return [f"http://{ip}:{port}/" for *_rank, ip in ranked]


def qr_code(address: str) -> str:
    """In its own colours, since not every camera reads a light code on a dark ground."""
    rows = [list(row) for row in segno.make_qr(address, error="m").matrix_iter(border=4)]
    rows.append(rows[-1])  # a line of text holds two rows, and their number is odd
    return "\n".join(
        BLACK_ON_WHITE + "".join(BLOCKS[pair] for pair in zip(upper, lower, strict=True)) + PLAIN
        for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )


def invite(found: list[str], port: int) -> None:
    if not found:
        print(
            "This computer is on no network, so guests cannot reach it yet. Join the Wi-Fi or a "
            "phone's hotspot, which needs no internet. A game's front page then shows the QR code.",
            flush=True,
        )
        return
    best, *others = found
    print(f"\nGuests on the same Wi-Fi scan this, or open {best}\n\n{qr_code(best)}\n")
    if others:
        print(f"This computer is on several networks. If that fails, try {' or '.join(others)}")
    print(
        f"If a phone cannot connect, let Python, or TCP port {port}, through this computer's "
        "firewall.\nA guest Wi-Fi may keep devices apart: then use a phone's hotspot.",
        flush=True,
    )
