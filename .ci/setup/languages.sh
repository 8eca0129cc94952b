# Go, Python, uv, Bun, pnpm and Yarn. Those that the machine already has are used as they are.
if ! command -v go >/dev/null; then
  conda_install go 'go>=1.25'
  PATH="$PATH:$TENON_TOOLS/go/bin"
fi
command -v python3 >/dev/null || apt_install python3
if ! command -v uv >/dev/null; then
  conda_install uv 'uv>=0.9'
  PATH="$PATH:$TENON_TOOLS/uv/bin"
fi
conda_install bun 'bun>=1.3'
[ -x "$TENON_TOOLS/managers/node_modules/.bin/yarn" ] ||
  npm install --prefix "$TENON_TOOLS/managers" --ignore-scripts --no-audit --no-fund pnpm@10.34.10 @yarnpkg/cli-dist@4.18.1
export TENON_BUN="$TENON_TOOLS/bun/bin/bun"
export TENON_MANAGERS="$TENON_TOOLS/managers/node_modules/.bin"
