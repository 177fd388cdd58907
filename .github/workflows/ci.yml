# Checks every change. For a tag such as v3.0.0, it also publishes the release and the page.
# The work is all in the scripts, which run on any Debian machine. See docs/releasing.md.
name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
      pages: read
    container:
      image: debian:12
      # The sanitizers need system calls that a container forbids by default, and browsers need shared memory.
      options: --init --shm-size 2g --cap-add SYS_PTRACE --security-opt seccomp=unconfined
    steps:
      - run: |
          apt-get update -qq && apt-get install -y -qq --no-install-recommends git ca-certificates
          git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: .ci/run
      - if: github.ref_type == 'tag'
        id: pages
        uses: actions/configure-pages@v5
      - if: github.ref_type == 'tag'
        run: scripts/release "$GITHUB_REF_NAME"
        env:
          SITE_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v4
        with:
          name: dist
          path: dist

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: dist
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deployment
        uses: actions/deploy-pages@v4
      - run: gh release create "$GITHUB_REF_NAME" shortarc* angle.h SHA256SUMS --verify-tag --notes "CHANGELOG.md lists the changes."
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
