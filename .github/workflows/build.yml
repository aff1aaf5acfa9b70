name: Test and build

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15, macos-15-intel]
        python: ["3.13"]
        include:
          - { os: ubuntu-24.04, python: "3.11" }
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - run: python run.py test -q

  linux:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.os }}
    # What is built here also runs on every later Debian, Ubuntu and Raspberry Pi OS.
    container: debian:12
    timeout-minutes: 20
    steps:
      - run: apt-get update && apt-get install -y ca-certificates python3-venv libpython3.11 binutils
      - uses: actions/checkout@v6
      - run: python3 shipping/build_deb.py
      # An archive keeps the executable bits and links that an artifact would lose.
      - run: tar -czf "dist/capy-and-co-linux-$(uname -m).tar.gz" -C dist capy-and-co
      - uses: actions/upload-artifact@v6
        with:
          name: capy-and-co-linux-${{ runner.arch }}
          path: |
            dist/*.deb
            dist/*.tar.gz
          if-no-files-found: error

  windows:
    runs-on: windows-2025
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: choco install nsis --yes --no-progress
      - run: python shipping/build_windows.py
      - uses: actions/upload-artifact@v6
        with:
          name: capy-and-co-windows
          path: dist/*-setup.exe
          if-no-files-found: error

  macos:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-15, macos-15-intel]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python shipping/build_app.py
      - run: ditto -c -k --keepParent dist/*.app "dist/capy-and-co-macos-$(uname -m).zip"
      - uses: actions/upload-artifact@v6
        with:
          name: capy-and-co-macos-${{ runner.arch }}
          path: dist/*.zip
          if-no-files-found: error
