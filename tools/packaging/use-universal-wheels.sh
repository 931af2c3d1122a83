#!/bin/sh
# Run before building on macOS: uv has installed wheels for this Mac's own processor alone.
set -eu
cd "$(dirname "$0")/../.."
wheels=$(mktemp -d)
trap 'rm -r "$wheels"' EXIT
python3 tools/run.py python --version
.tools/bin/uv export --quiet --frozen --no-dev --no-emit-project --output-file "$wheels/locked.txt"
.tools/bin/python -m pip download --quiet --only-binary :all: --platform macosx_11_0_universal2 \
    --requirement "$wheels/locked.txt" --dest "$wheels"
.tools/bin/uv pip install --reinstall --no-deps "$wheels"/*.whl
