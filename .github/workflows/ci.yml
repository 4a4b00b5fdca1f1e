name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    # Ubuntu has Chromium only as a snap.
    container: { image: "python:3.11-bookworm", options: --init }
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - run: bash .ci/run

  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.15"]
        exclude:
          - { os: ubuntu-latest, python: "3.11" } # The checks run these.
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - uses: ./.github/actions/qt-libraries
      - run: python packaging/start.py test

  bundles:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux bundle needs a C library about as new as the builder's, so it is built on Debian 12.
          - { os: ubuntu-latest, container: "python:3.11-bookworm" }
          - { os: windows-latest, container: "" }
          - { os: macos-latest, container: "" }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      # In the container this would bring the runner's Python, which needs the runner's newer C library.
      - if: matrix.container == ''
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: ./.github/actions/qt-libraries
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python packaging/start.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: Romi-${{ runner.os }}
          path: dist/*
          if-no-files-found: error

  # The oldest system that docs/installing.md promises.
  oldest-linux:
    needs: bundles
    runs-on: ubuntu-latest
    container: ubuntu:22.04
    timeout-minutes: 10
    steps:
      - uses: actions/download-artifact@v5
        with:
          name: Romi-Linux
      - run: |
          apt-get -qq update
          DEBIAN_FRONTEND=noninteractive apt-get -qq install --yes --no-install-recommends \
            libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0 libx11-xcb1 xvfb xauth
      - run: tar -xzf Romi-*.tar.gz
      - run: Romi/romi --check-bundle
      - run: QT_QPA_PLATFORM=xcb xvfb-run --auto-servernum Romi/romi demo --games 1 --speed 0
