name: Release

on:
  release:
    types: [released]

permissions: {}

jobs:
  check:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - uses: actions/setup-node@v6
        with: { node-version: 20, package-manager-cache: false }
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - name: The tests pass, and dist/ is what the source builds
        run: .ci/run

  major-tag:
    needs: check
    runs-on: ubuntu-latest
    permissions:
      contents: write # to move the tag
    steps:
      - name: Point the major tag at this release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          major=${GITHUB_REF_NAME%%.*}
          repo=repos/$GITHUB_REPOSITORY
          if gh api --silent "$repo/git/ref/tags/$major"; then
            gh api --silent --method PATCH "$repo/git/refs/tags/$major" --raw-field sha="$GITHUB_SHA" --field force=true
          else
            gh api --silent "$repo/git/refs" --raw-field ref="refs/tags/$major" --raw-field sha="$GITHUB_SHA"
          fi
