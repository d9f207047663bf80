appId: org.intarsia.Intarsia
executableName: intarsia
artifactName: intarsia-${version}-${os}-${arch}.${ext}
icon: packaging/icon.png
directories:
  buildResources: packaging
publish: null
# Both native modules are prebuilt for Node-API.
npmRebuild: false
electronLanguages: [en-US, en]

files:
  - out/**
  - db/**
  - examples/**
  - packaging/icon.png
  - models/*-*/**
  - models/lexicons/**
  - '!node_modules/better-sqlite3/{deps,src}/**'
  - '!node_modules/better-sqlite3/prebuilds/!(${platform}-${arch}.node)'
  # A development dependency, so that npm runs none of its scripts for users: see docs/installing.md.
  - from: node_modules/onnxruntime-node
    to: node_modules/onnxruntime-node
    filter: [package.json, dist/*.js, 'bin/*/${platform}/${arch}/*']
  - from: node_modules/onnxruntime-common
    to: node_modules/onnxruntime-common
    filter: [package.json, 'dist/cjs/*.{js,json}']

# Native code and weights are opened by their paths. Hunspell and its dictionary may be replaced.
asarUnpack:
  - node_modules/{better-sqlite3,onnxruntime-node,hunspell-wasm,dictionary-de}/**
  - models/**
  - examples/**
  - packaging/**

extraResources:
  - NOTICE.md
  - from: dist/THIRD-PARTY.txt
    to: THIRD-PARTY.txt

electronFuses:
  # The `intarsia` command is this binary acting as Node, which needs no display.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  grantFileProtocolExtraPrivileges: false
  resetAdHocDarwinSignature: true

# scripts/installers/linux.js makes the deb and the archive from this folder.
linux:
  target: dir
  extraFiles:
    - { from: packaging/linux/intarsia, to: bin/intarsia }

mac:
  executableName: Intarsia
  target: { target: dmg, arch: arm64 }
  # ONNX Runtime needs this, and has no build for Intel.
  minimumSystemVersion: '14.0'
  # The other systems have theirs in linux/intarsia.xml and windows/installer.nsh.
  fileAssociations:
    - { ext: intarsia, name: Intarsia project, rank: Owner }
    - { ext: [xlf, xliff, sdlxliff, mqxliff, mxliff], name: Bilingual file, rank: Alternate }
    - { ext: sdlppx, name: Trados package, rank: Alternate }
  category: public.app-category.productivity
  extraResources:
    - { from: packaging/mac/intarsia, to: bin/intarsia }

win:
  target: { target: nsis, arch: x64 }
  extraFiles:
    - { from: packaging/windows/intarsia.cmd, to: bin/intarsia.cmd }

nsis:
  include: packaging/windows/installer.nsh
  oneClick: false
  perMachine: true
  allowToChangeInstallationDirectory: true
