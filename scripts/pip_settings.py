"""Hands pip's mirrors, proxy and certificates on to uv, which does not read pip's settings."""

import ast
import os
import re

from console import Command, quietly

VARIABLES = {
    "index-url": "UV_INDEX_URL",
    "extra-index-url": "UV_EXTRA_INDEX_URL",
    "find-links": "UV_FIND_LINKS",
    "trusted-host": "UV_INSECURE_HOST",
    "proxy": "HTTPS_PROXY HTTP_PROXY",
    "cert": "SSL_CERT_FILE",
    "client-cert": "SSL_CLIENT_CERT",
    "timeout": "UV_HTTP_TIMEOUT",
}
# As pip does, trust the system's certificates and look in every index: Raspberry Pi OS adds one that lags.
LIKE_PIP = ["--system-certs", "--index-strategy=unsafe-best-match"]


def for_uv(pip: Command) -> tuple[list[str], dict[str, str]]:
    """Flags and variables. Addresses may hold passwords, so they stay off the command line."""
    settings = _read(pip)
    no_index = settings.get("no-index", "").lower() in ("1", "true", "yes", "on")
    links = [os.path.expanduser(link) for link in settings.get("find-links", "").split()]
    settings |= {
        # pip passes over a folder that is gone, where uv would stop.
        "find-links": ",".join(link for link in links if "://" in link or os.path.exists(link)),
        "cert": os.path.expanduser(settings.get("cert", "")),
        "timeout": settings.get("timeout", "").partition(".")[0],
    }
    variables = {
        variable: settings[name]
        for name, names in VARIABLES.items()
        if settings.get(name)
        for variable in names.split()
    }
    return [*LIKE_PIP, *(["--no-index"] if no_index else [])], variables


def _read(pip: Command) -> dict[str, str]:
    """What `pip install` would use. Of several sources, the last one counts."""
    settings = {"cert": os.environ.get("REQUESTS_CA_BUNDLE") or os.environ.get("CURL_CA_BUNDLE", "")}
    listed = quietly([*pip, "config", "list"]).stdout
    for section in ("global", "install", ":env:"):
        for name, value in re.findall(rf"^{section}\.(?:default-)?([\w-]+)=(.+)$", listed, re.MULTILINE):
            settings[name] = ast.literal_eval(value).strip().replace("\n", " ")
    return settings
