appId: org.wadwright.app
productName: Wadwright
directories:
  output: release
  buildResources: build
# Everything is bundled into dist/, so no npm package is shipped or rebuilt.
files:
  - dist/**
  - '!node_modules'
npmRebuild: false
publish: null

electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  # Flipping fuses breaks the signature that Apple silicon insists on.
  resetAdHocDarwinSignature: true

fileAssociations:
  - ext: wad
    name: Doom WAD
    mimeType: application/x-doom-wad
    role: Editor
  - ext: pk3
    name: Doom PK3
    mimeType: application/x-doom-pk3
    role: Editor

linux:
  target: [AppImage, deb]
  executableName: wadwright
  category: Development
  maintainer: The Wadwright authors
win:
  target: [nsis, portable]
nsis:
  oneClick: false
  # Windows registers file associations only for an installation for all users.
  perMachine: true
mac:
  target: dmg
  category: public.app-category.developer-tools
