# Published packages that the bundler is tested on, and git for the install from a repository.
apt_install git
export TENON_PACKAGES="$TENON_TOOLS/packages"
if ! cmp -s test/packages/package-lock.json "$TENON_PACKAGES/installed-lock.json"; then
  mkdir -p "$TENON_PACKAGES"
  cp test/packages/package.json test/packages/package-lock.json "$TENON_PACKAGES"
  npm ci --prefix "$TENON_PACKAGES" --ignore-scripts --no-audit --no-fund
  cp test/packages/package-lock.json "$TENON_PACKAGES/installed-lock.json"
fi
