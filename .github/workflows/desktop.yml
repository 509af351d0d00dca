name: Desktop

on:
  pull_request:
  push:
    branches: [main]
    tags: ['v*']
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  checks:
    name: Checks, and the npm package
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0 # npm cannot install from a shallow repository.
      - uses: actions/setup-node@v5
        with:
          node-version: 20 # The oldest that the launcher promises to start from.
      - name: The tag is the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: .ci/run
      - run: npm run test:package
      - run: npm pack
      - uses: actions/upload-artifact@v4
        with:
          name: release-npm
          overwrite: true
          path: paravent-*.tgz
          if-no-files-found: error

  desktop:
    name: Electron and installers (${{ matrix.os }})
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    env:
      PARAVENT_HOST: desktop # Electron itself, and not its stand-in.
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 24
      - name: Start a display
        if: runner.os == 'Linux'
        run: |
          Xvfb :99 -screen 0 1920x1080x24 &
          echo DISPLAY=:99 >> "$GITHUB_ENV"
      - run: npm run electron

      - name: Build the installers, signed if there are certificates
        id: dist
        run: npm run dist
        env:
          PARAVENT_HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
          # Else a pull request gets not even the ad hoc signature. It is given no certificate.
          CSC_FOR_PULL_REQUEST: 'true'
          CSC_LINK: ${{ runner.os == 'macOS' && github.event_name != 'pull_request' && secrets.MAC_CERTIFICATE || '' }}
          CSC_KEY_PASSWORD: ${{ runner.os == 'macOS' && github.event_name != 'pull_request' && secrets.MAC_CERTIFICATE_PASSWORD || '' }}
          APPLE_ID: ${{ github.ref_type == 'tag' && secrets.APPLE_ID || '' }}
          APPLE_APP_SPECIFIC_PASSWORD: ${{ github.ref_type == 'tag' && secrets.APPLE_APP_SPECIFIC_PASSWORD || '' }}
          APPLE_TEAM_ID: ${{ github.ref_type == 'tag' && secrets.APPLE_TEAM_ID || '' }}
          WIN_CSC_LINK: ${{ github.event_name != 'pull_request' && secrets.WINDOWS_CERTIFICATE || '' }}
          WIN_CSC_KEY_PASSWORD: ${{ github.event_name != 'pull_request' && secrets.WINDOWS_CERTIFICATE_PASSWORD || '' }}

      - name: Install and start the deb, then start the AppImage
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install --yes ./release/*.deb
          for app in /opt/Paravent/paravent "$PWD"/release/*.AppImage; do
            "$app" --self-check
            PARAVENT_APP=$app npm run test:e2e -- launch.spec
          done
      - name: Start the app in each disk image
        if: runner.os == 'macOS'
        run: |
          arch -x86_64 true || sudo softwareupdate --install-rosetta --agree-to-license
          for image in release/*.dmg; do
            volume=$(mktemp -d)
            hdiutil attach -nobrowse -mountpoint "$volume" "$image"
            codesign --verify --deep --strict "$volume/Paravent.app"
            app=$volume/Paravent.app/Contents/MacOS/Paravent
            "$app" --self-check
            PARAVENT_APP=$app npm run test:e2e -- launch.spec
          done
      - name: Install and start the Windows app
        if: runner.os == 'Windows'
        shell: pwsh
        run: |
          $folder = "$env:RUNNER_TEMP\Paravent"
          Start-Process -Wait (Get-Item release\*.exe).FullName -ArgumentList '/S', "/D=$folder"
          $env:PARAVENT_APP = "$folder\Paravent.exe"
          # PowerShell waits for a windowed program only if its output is piped.
          & $env:PARAVENT_APP --self-check | Out-Host
          if ($LASTEXITCODE -ne 0) { exit 1 }
          node scripts/run.js e2e launch.spec

      # Whatever failed above, so that one run says all that is wrong.
      - run: npm run test:unit
        if: ${{ !cancelled() }}
      # One window at a time: two would take the keyboard's focus from each other.
      - run: npm run test:e2e -- --workers 1
        if: ${{ !cancelled() }}

      - name: Upload the installers, which a release takes only if every check passed
        if: ${{ !cancelled() && steps.dist.outcome == 'success' }}
        uses: actions/upload-artifact@v4
        with:
          name: ${{ job.status == 'success' && 'release' || 'failing' }}-${{ runner.os }}
          overwrite: true
          path: |
            release/*.exe
            release/*.dmg
            release/*.deb
            release/*.AppImage
          if-no-files-found: error
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: test-results-${{ runner.os }}
          overwrite: true
          path: test-results

  release:
    # It waits for every system, and one that fails withholds only its own installers.
    if: ${{ !cancelled() && github.ref_type == 'tag' && needs.checks.result == 'success' }}
    needs: [checks, desktop]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
          path: files
      - name: Attach them to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" --clobber files/*
