name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  stage:
    name: ${{ matrix.stage }}
    runs-on: ubuntu-latest
    container:
      image: node:20-bookworm # Debian 12, with git and the Node.js that the page's tools need
      options: --security-opt seccomp=unconfined # the thread sanitizer turns off address randomisation
    timeout-minutes: 60
    strategy:
      fail-fast: false
      matrix:
        stage: [test, lint, sanitize, threads, package, other-systems, wasm]
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - if: matrix.stage == 'wasm'
        uses: mamba-org/setup-micromamba@v2
      - run: .ci/run ${{ matrix.stage }}
