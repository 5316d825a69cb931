name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: write

jobs:
  packages:
    runs-on: ubuntu-24.04
    # The packages are built on the oldest system that they should run on.
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: scripts/build-release packages
      - uses: actions/upload-artifact@v4
        with:
          name: packages
          path: packages

  draft:
    needs: packages
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: packages
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --notes "See CHANGELOG.md." ./*
        env:
          GH_TOKEN: ${{ github.token }}
