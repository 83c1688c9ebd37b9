# Builds the downloads on a tag such as v0.2.0, and attaches them to a draft release. See docs/releasing.md.
name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the version in Cargo.toml
        run: grep -Fx "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml

  native:
    needs: version
    strategy:
      matrix:
        include:
          # The oldest glibc, since a download needs the one it was built with.
          - os: ubuntu-22.04
          # Without this flag, the user needs the Visual C++ runtime.
          - os: windows-latest
            rustflags: -Ctarget-feature=+crt-static
          - os: macos-latest
          - os: macos-15-intel
    runs-on: ${{ matrix.os }}
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: .ci/release native
      - name: The samples are made byte for byte
        run: |
          export PATH=$PWD/target/release:$PATH
          cd generated
          rm ./*.yaml
          # shellcheck disable=SC2016 # The backticks are Markdown.
          sed -n '/^```sh/,/^```$/{/^```/d;p;}' README.md | bash -eux
          git diff --exit-code
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: target/release/dist/*
          if-no-files-found: error

  npm:
    needs: version
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: rustup toolchain install stable --profile minimal --no-self-update && rustup default stable
      - run: .ci/release npm
      - uses: actions/upload-artifact@v4
        with:
          name: npm
          path: target/release/dist/*
          if-no-files-found: error

  draft:
    needs: [native, npm]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: |
          sums=$(sha256sum levelsmith-*)
          echo "$sums" >SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --title "$GITHUB_REF_NAME" --notes "See CHANGELOG.md." ./*
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
