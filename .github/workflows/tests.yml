name: Tests

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        system: [ubuntu-latest, macos-latest, windows-latest]
        python: ["3.10", "3.13"]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
      - id: old
        uses: actions/setup-python@v5
        with:
          python-version: "3.9"
          update-environment: false
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: A new user's first run, with no libraries
        run: python scripts/recap.py --demo --no-open
      - name: Install Claude Code, whose test harness needs a POSIX system
        if: runner.os != 'Windows'
        run: npm install --prefix tests --no-package-lock --no-audit --no-fund
      - run: python -m pip install --editable ".[test]"
      - run: python -m pytest --numprocesses auto
        env:
          PYTHONUTF8: "1"
          RECAP_TEST_OLD_PYTHON: ${{ steps.old.outputs.python-path }}
