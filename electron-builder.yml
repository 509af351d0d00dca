appId: app.paravent
copyright: The Paravent developers
artifactName: ${productName}-${version}-${os}-${arch}.${ext}
directories:
  output: release
  buildResources: resources
extraMetadata:
  author: { name: The Paravent developers }
  # A deb must name a home page, and the project has none. The release workflow gives its repository's.
  homepage: https://paravent.invalid
files:
  - out/**
  - '!out/main/{cli.js,.sources}'
  - resources/icons/256x256.png
  - LICENSE
  # A stray build/ would win over the prebuilt addons, on every system.
  - '!**/node_modules/better-sqlite3/{deps,src,build}/**'
  - '!**/node_modules/better-sqlite3/prebuilds/linuxmusl-*'
  - '!**/node_modules/node-addon-api/**'
asarUnpack: ['**/*.node']
# SQLite's addon is the same for Node and Electron.
npmRebuild: false
publish: null
# The default AppImage runtime needs libfuse2, which recent systems lack.
toolsets: { appimage: '1.0.3' }
# The inspector's fuse stays on: it is how the release workflow starts the very app that it ships.
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true
fileAssociations:
  - ext: paravent
    name: Paravent campaign
    description: Paravent campaign
    mimeType: application/x-paravent
    role: Editor

win:
  target: nsis
  icon: resources/icon.ico
nsis:
  installerLanguages: [en_US, fr_FR]
  multiLanguageInstaller: true

mac:
  # Not universal: the merge rejects the addons, which are the same files in both halves.
  target: [{ target: dmg, arch: [arm64, x64] }]
  icon: resources/icon.icns
  category: public.app-category.role-playing-games

linux:
  target: [deb, AppImage]
  icon: resources/icons
  category: Game;RolePlaying
  maintainer: The Paravent developers <nobody@paravent.invalid>
  syncDesktopName: true
  desktop:
    entry:
      Comment[fr]: Un écran de meneur de jeu pour Sigil & Shadow et Sum
