#!/usr/bin/env bash
# Puts Node 24 and OpenClaw in .tools, for `npm run test:hosts`.
set -euo pipefail
cd "$(dirname "$0")/../.."
mkdir -p .tools/node24/bin

if [ ! -x .tools/node24/bin/node ]; then
  if node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major == 24 && minor >= 16 ? 0 : 1)'; then
    ln -sf "$(command -v node)" .tools/node24/bin/node
  elif command -v micromamba >/dev/null; then
    rm -r .tools/node24
    micromamba create --quiet --yes --prefix "$PWD/.tools/node24" --channel conda-forge 'nodejs>=24.16,<25'
  else
    echo 'Run this under Node 24.16 or a later 24, or install micromamba.' >&2
    exit 1
  fi
fi

PATH="$PWD/.tools/node24/bin:$PATH" npm install --prefix .tools/openclaw --no-audit --no-fund openclaw@2026.9.6
