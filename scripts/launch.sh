# Finds a Python for launch.py. ./run and ./check source this after setting $root. It works in macOS's bash 3.2.

try_pythons() {
    local newest=$1 python
    shift
    for python in "$@"; do
        if "$python" -I -c "import sys; sys.exit(not (3, 11) <= sys.version_info[:2] <= (3, $newest))" \
            </dev/null >/dev/null 2>&1; then
            exec "$python" "${program[@]}"
        fi
    done
}

launch() {
    local program=(-E -s "$root/scripts/launch.py" "$@")
    try_pythons 99 "$root/.venv/bin/python"
    if [ -n "${PYTHON:-}" ]; then
        try_pythons 99 "$PYTHON"
    else
        try_pythons 13 python3 python3.13 python3.12 python3.11 python
        if command -v uv >/dev/null; then # which downloads a Python if it knows of none
            try_pythons 13 "$(uv run --no-project --python 3.13 python -c 'import sys; print(sys.executable)' </dev/null)"
        fi
        try_pythons 99 python3 python3.14 python # last, since the lock does not cover a brand-new Python
    fi
    echo "party-host needs Python 3.11 or newer. Install it or uv (see docs/setup.md), or set PYTHON to its path." >&2
    exit 1
}
