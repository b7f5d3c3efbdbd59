# Set-up, tests and exports on the three desktop systems, with Godot's official engine and
# templates. It has been checked with actionlint, but has not run.
name: Platforms

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - {os: ubuntu-latest, exports: linux web, tests: ""}
          # The other tests start Linux programs or shell scripts.
          - {os: windows-latest, exports: windows, tests: tests/logic}
          - {os: macos-latest, exports: macos, tests: tests/logic}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    env:
      EXPORTS: ${{ matrix.exports }}
      TESTS: ${{ matrix.tests }}
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0  # A test compares the code with each release.
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Install a virtual screen
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes xvfb xdotool libgl1 libglx-mesa0 libgl1-mesa-dri libegl1 libgles2
      - name: Set up
        run: python run templates
      - run: python run doctor
      - run: python run check
      - name: Play saved games through the scenes
        run: python run replay --scenes tests/fixtures/format-1/*-*.json
      - name: Test
        # The tests keep their templates apart, and some need Debian. Here those may be skipped.
        run: CI=false python run test ${TESTS:+"$TESTS"}
      - name: Export
        run: for platform in $EXPORTS; do python run export "$platform"; done
      - name: Export for Android
        if: runner.os == 'Linux'
        run: |
          settings=$RUNNER_TEMP/settings  # New ones, which take Java and the SDK from the runner.
          XDG_CONFIG_HOME=$settings python run export android --debug
          XDG_CONFIG_HOME=$settings python run export android --debug --aab
      - name: Export for iOS
        if: runner.os == 'macOS'
        run: |
          # Any team will do for an Xcode project. Signing it takes the real one.
          sed -i '' 's/app_store_team_id=""/app_store_team_id="AAAAAAAAAA"/' export_presets.cfg
          python run export ios
      - name: Pack the builds, since an artifact keeps no permissions
        run: tar -czf builds.tar.gz build
      - uses: actions/upload-artifact@v4
        with:
          name: builds-${{ runner.os }}
          path: builds.tar.gz
