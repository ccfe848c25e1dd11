"""This computer's address on the local network, and a free port. Nothing here sends a packet."""

import errno
import re
import socket
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr

from host.errors import HostError

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
_PORTS_TO_TRY = 50
_VIRTUAL = re.compile(r"^(docker|br-|veth|virbr|vbox|vmnet|u?tun|wg|tailscale|zt)|virtual|vpn|bridge")


def lan_address() -> str:
    try:
        adapters = ifaddr.get_adapters()
    except OSError:
        return LOOPBACK
    return best_address(
        (adapter.nice_name, ip.ip) for adapter in adapters for ip in adapter.ips if isinstance(ip.ip, str)
    )


def best_address(interfaces: Iterable[tuple[str, str]]) -> str:
    """Of (interface name, IPv4 address) pairs, the address that a phone on the Wi-Fi most likely reaches."""
    ranked = []
    for name, text in interfaces:
        name, address = name.lower(), IPv4Address(text)
        virtual = bool(_VIRTUAL.search(name))
        if not address.is_loopback and not address.is_link_local:
            wireless = name.startswith("wl") or "wi-fi" in name or "wireless" in name
            ranked.append(
                (virtual, not address.is_private, not wireless, not text.startswith("192.168."), text)
            )
    return min(ranked)[-1] if ranked else LOOPBACK


def listen(host: str, first_port: int) -> list[socket.socket]:
    """Sockets on `host` and on loopback, at the first port that is free. Port 0 means any."""
    if not 0 <= first_port <= 65535:
        raise HostError(f"{first_port} is not a port: choose one from 1024 to 65535.")
    ports = range(first_port, min(65536, first_port + _PORTS_TO_TRY))
    for port in ports:
        sockets = []
        try:
            sockets.append(socket.create_server((host, port)))
            address, port = sockets[0].getsockname()
            if address not in (EVERY_INTERFACE, LOOPBACK):
                sockets.append(socket.create_server((LOOPBACK, port)))
        except OSError as error:
            for opened in sockets:
                opened.close()
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise HostError(
                    f"Phones cannot be served on {host}: use this computer's address, or --no-phones."
                ) from error
        else:
            return sockets
    raise HostError(
        f"Ports {ports[0]} to {ports[-1]} are all busy or reserved: free one, or use --no-phones."
    )
