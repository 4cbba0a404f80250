name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  debian:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: node:24-bookworm
      # The tests wait for orphaned processes to be reaped, and the browsers need more than 64 MB of shared memory.
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - run: .ci/run

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Install and build
        run: npm ci
      - name: The tests that need no Unix tools
        run: >-
          npx vitest run
          test/engine/ test/modes/ test/bots/ test/live/ test/composables/ test/components/ test/terminal/
          $(git ls-files 'test/records/*.test.ts' ':!*/damage.*' ':!*/processes.*')
      - name: One short game in a pseudo-terminal
        run: npx vitest run test/e2e/play.test.ts -t 'ascii eat, grow'
