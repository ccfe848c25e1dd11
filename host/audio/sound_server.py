"""Reaches devices through PipeWire or PulseAudio.

PortAudio lists ALSA's raw cards, which bypass the sound server and vanish while it uses them. So the server
is asked for its own devices, and each is opened through the server's ALSA device.
"""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from host.audio.devices import Device, Side

_GATEWAYS = ("pulse", "pipewire")  # the ALSA devices that lead to a server
_VARIABLES: dict[Side, str] = {"input": "PULSE_SOURCE", "output": "PULSE_SINK"}


def with_sound_server(devices: Sequence[Device], lists_its_own: bool = True) -> tuple[Device, ...]:
    """PortAudio's devices with the server as their default, and then its own, which take a while to list."""
    gateway = next((device for name in _GATEWAYS for device in devices if device.name == name), None)
    if gateway is None:
        return tuple(devices)
    # Where ALSA's own "default" does not open, PortAudio takes the first raw card, which is often HDMI.
    listed = [
        replace(
            device,
            default_input=device is _default(devices, gateway, "input"),
            default_output=device is _default(devices, gateway, "output"),
        )
        for device in devices
    ]
    for side, node in _nodes() if lists_its_own else ():
        listed.append(
            Device(
                number=len(listed),
                name=node.description,
                inputs=node.channel_count * (side == "input"),
                outputs=node.channel_count * (side == "output"),
                rate=gateway.rate,
                gateway=gateway.number,
                node=node.name,
                card=_card_name(node.proplist),
            )
        )
    return tuple(listed)


def route_to(device: Device, side: Side) -> None:
    """Makes the stream that is opened next go to the device."""
    os.environ.pop("PIPEWIRE_NODE", None)  # one variable for both sides
    if device.node:
        os.environ[_VARIABLES[side]] = os.environ["PIPEWIRE_NODE"] = device.node


def _default(devices: Sequence[Device], gateway: Device, side: Side) -> Device:
    return next((it for it in devices if it.name == "default" and it.is_default(side)), gateway)


def _nodes() -> list[tuple[Side, Any]]:
    try:
        import pulsectl
    except (ImportError, OSError):  # libpulse is missing
        return []
    try:
        with pulsectl.Pulse("party-host") as server:
            # "Monitor of USB speaker" must not win over "USB microphone".
            sources = sorted(server.source_list(), key=lambda source: bool(source.monitor_of_sink_name))
            sinks = server.sink_list()
    except pulsectl.PulseError:
        return []
    return [*(("input", source) for source in sources), *(("output", sink) for sink in sinks)]


def _card_name(properties: dict[str, str]) -> str:
    """What PortAudio calls the same hardware, so that such a name in the settings still finds it."""
    try:
        return "{}: {} (hw:{},{})".format(
            *(properties[f"alsa.{key}"] for key in ("card_name", "name", "card", "device"))
        )
    except KeyError:
        return ""
