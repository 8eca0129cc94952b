# Published packages and servers that the bundler is tested on, and git for the install from a repository.
# The servers run with only loopback, and two of them drive Chromium.
apt_install git util-linux iproute2 chromium
for suite in packages servers; do
  cmp -s "test/$suite/package-lock.json" "$TENON_TOOLS/$suite/installed-lock.json" && continue
  mkdir -p "$TENON_TOOLS/$suite"
  cp "test/$suite/package.json" "test/$suite/package-lock.json" "$TENON_TOOLS/$suite"
  npm ci --prefix "$TENON_TOOLS/$suite" --ignore-scripts --no-audit --no-fund
  cp "test/$suite/package-lock.json" "$TENON_TOOLS/$suite/installed-lock.json"
done
export TENON_PACKAGES="$TENON_TOOLS/packages" TENON_SERVERS="$TENON_TOOLS/servers"
