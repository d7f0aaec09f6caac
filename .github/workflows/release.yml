# For a tag such as v1.0.0, makes a release with the single file and the executables.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          # One test builds the first release from the history.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm ci --ignore-scripts
      - run: npm run test:package
      - run: npm run package
      - name: Zip those that a download would leave without the right to run
        working-directory: release
        run: |
          for program in recreio-linux-x64 recreio-darwin-arm64; do
            zip "$program.zip" "$program" LICENCES.txt
            sha256sum "$program.zip" >> SHA256SUMS
          done
      - run: gh release create "$GITHUB_REF_NAME" release/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
