# Everything that it does is in .ci/run and ./run, which also run on any developer's machine.
name: Test and package

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: .ci/run
      - run: ./run package
      - uses: actions/upload-artifact@v4
        with:
          name: linreg-gui-${{ matrix.os }}
          path: dist/linreg-gui-*
