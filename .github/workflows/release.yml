name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  DESKTOP_PACKAGES: xvfb xauth libgl1 libgl1-mesa-dri libxext6 libxi6 libxrandr2 libxcursor1 libxfixes3

jobs:
  tests:
    uses: ./.github/workflows/tests.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: macos-15
          - os: windows-latest
          # A Linux build runs only where the C library is as new as its builder's, so that is an old one.
          - os: ubuntu-latest
            container: ubuntu:22.04
            desktop: xvfb-run
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 30
    defaults:
      run:
        shell: bash
    env:
      VENV_PYTHON: ${{ matrix.os == 'windows-latest' && '.venv/Scripts/python' || '.venv/bin/python' }}
    steps:
      - name: Set up the container
        if: matrix.container
        run: |
          apt-get update -qq
          DEBIAN_FRONTEND=noninteractive apt-get install -y -qq binutils ca-certificates libsqlite3-0 ${{ env.DESKTOP_PACKAGES }}
          # The runner's own copies of Python need its newer C library.
          echo "AGENT_TOOLSDIRECTORY=/opt/tools" >>"$GITHUB_ENV"
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - name: Check that the tag names this version
        run: grep -F "__version__ = \"${GITHUB_REF_NAME#v}\"" lifesweeper/__init__.py
      - run: python run.py build
      - name: Start it, and play a game
        run: ${{ matrix.desktop }} "$VENV_PYTHON" -m standalone.try_out
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.os }}
          path: |
            dist/*.zip
            dist/*.tar.gz
          if-no-files-found: error

  newer-linux: # whose graphics driver loads its own libraries beside those of the download
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@v7
        with:
          name: ubuntu-latest
          path: dist
      - run: sudo apt-get update -qq && sudo apt-get install -y -qq ${{ env.DESKTOP_PACKAGES }}
      - run: pip install . && xvfb-run python -m standalone.try_out

  publish:
    needs: [tests, build, newer-linux]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: archives
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" archives/* --verify-tag --title "Life Sweeper ${GITHUB_REF_NAME#v}" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
