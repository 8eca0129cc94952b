# To release: raise the extension's version, commit, and push a tag such as v0.2.0.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - name: Install the tenon that the project holds
        run: npm install --global ./vendor/tenon-*.tgz
      - name: Install dependencies and test
        if: hashFiles('package.json') != ''
        run: |
          if [ -f package-lock.json ]; then npm ci
          elif [ -f pnpm-lock.yaml ]; then npm install --global pnpm && pnpm install
          elif [ -f yarn.lock ]; then corepack enable && yarn install
          elif [ -f bun.lock ] || [ -f bun.lockb ]; then npm install --global bun && bun install
          else npm install
          fi
          # The test script that `npm init` writes always fails.
          grep -q 'no test specified' package.json || npm run test --if-present
      - uses: actions/setup-go@v5
        if: hashFiles('go.mod') != ''
        with:
          go-version-file: go.mod
      - uses: actions/setup-python@v5
        if: hashFiles('requirements.txt', 'pyproject.toml') != ''
        with:
          python-version: 3.x
      - name: Install Python packages
        if: hashFiles('requirements.txt', 'pyproject.toml') != ''
        run: |
          if [ -f requirements.txt ]; then pip install -r requirements.txt; exit; fi
          # Only the dependencies: a server of a few loose files is not a package that pip can build.
          python3 -c 'import tomllib; print(*tomllib.load(open("pyproject.toml", "rb")).get("project", {}).get("dependencies", []), sep="\n")' > "$RUNNER_TEMP/needs.txt"
          if grep -q '^\[tool.poetry.dependencies' pyproject.toml; then pip install .; else pip install -r "$RUNNER_TEMP/needs.txt"; fi
      # Unbuilt, a plugin that was written for one agent would be published for that agent alone.
      - name: Build
        run: tenon build
      - name: Publish
        run: tenon publish --repository "$GITHUB_REPOSITORY" --tag "$GITHUB_REF_NAME" --branch release
        env:
          GITHUB_TOKEN: ${{ github.token }}
