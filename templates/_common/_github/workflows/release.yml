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
          if [ -f package-lock.json ]; then npm ci; else npm install; fi
          npm run test --if-present
      - uses: actions/setup-go@v5
        if: hashFiles('go.mod') != ''
        with:
          go-version-file: go.mod
      - name: Install Python packages
        if: hashFiles('requirements.txt', 'pyproject.toml') != ''
        run: |
          python3 -m venv .venv
          if [ -f requirements.txt ]; then .venv/bin/pip install -r requirements.txt; else .venv/bin/pip install .; fi
      - name: Publish
        run: tenon publish --repository "$GITHUB_REPOSITORY" --tag "$GITHUB_REF_NAME" --branch release
        env:
          GITHUB_TOKEN: ${{ github.token }}
