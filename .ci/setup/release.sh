# A real Gitea to publish to, a linter for the release workflow, and GitHub's description of its own API.
apt_install git python3 util-linux mount
conda_install gitea gitea=1.25.5
conda_install actionlint actionlint
export TENON_GITEA="$TENON_TOOLS/gitea/bin/gitea"
export TENON_ACTIONLINT="$TENON_TOOLS/actionlint/bin/actionlint"

export TENON_GITHUB_OPENAPI="$TENON_TOOLS/github-openapi-24.json"
if [ ! -s "$TENON_GITHUB_OPENAPI" ]; then
  # The package unpacks to 400 MB, and only this file is needed.
  (
    cd "$(mktemp -d)"
    npm pack --silent @octokit/openapi@24.0.0 >/dev/null
    tar -xzf octokit-openapi-24.0.0.tgz package/generated/api.github.com.json
    mv package/generated/api.github.com.json "$TENON_GITHUB_OPENAPI"
    rm -r "$PWD"
  )
fi
