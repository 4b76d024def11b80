name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

env:
  # Each new Rust brings new lints, so the version changes only by a commit. A rust-toolchain.toml
  # would pin it too, but would stop every build on a machine where rustup cannot download.
  RUST_VERSION: 1.95.0

defaults:
  run:
    shell: bash

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal --no-self-update && rustup default "$RUST_VERSION"
      # Ubuntu keeps bubblewrap from making the namespaces that it needs.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        # The Linux binaries are static, so that they run on any distribution.
        include:
          - { os: ubuntu-24.04, platform: linux-x86_64, target: x86_64-unknown-linux-musl }
          - { os: ubuntu-24.04-arm, platform: linux-arm64, target: aarch64-unknown-linux-musl }
          - { os: macos-15, platform: macos-arm64, target: aarch64-apple-darwin }
          - { os: macos-15-intel, platform: macos-x86_64, target: x86_64-apple-darwin }
          - { os: windows-2025, platform: windows-x86_64, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      TARGET: ${{ matrix.target }}
      PLATFORM: ${{ matrix.platform }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal --no-self-update && rustup default "$RUST_VERSION"
      - run: cargo test --locked
      - name: Install musl's C compiler, for the allocator and tree-sitter
        if: github.ref_type == 'tag' && runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -qq -y musl-tools
          echo "CC_${TARGET//-/_}=musl-gcc" >>"$GITHUB_ENV"
      - name: Build and pack the binary
        if: github.ref_type == 'tag'
        run: |
          rustup target add "$TARGET"
          cargo build --locked --release --target "$TARGET"
          built=target/$TARGET/release
          "$built/parlour" solve --strategy optimal --symbols 6 | grep 'Total    5625'
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/parlour-$PLATFORM.zip" "./$built/parlour.exe" README.md LICENSE
          else
            tar -czf "dist/parlour-$PLATFORM.tar.gz" README.md LICENSE -C "$built" parlour
          fi
      - uses: actions/upload-artifact@v7
        if: github.ref_type == 'tag'
        with:
          name: ${{ matrix.platform }}
          path: dist/*

  release:
    if: github.ref_type == 'tag'
    needs: [checks, test]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes parlour-*
        env:
          GH_TOKEN: ${{ github.token }}

  # Needs Settings > Pages > Source to be "GitHub Actions".
  pages:
    if: github.event_name == 'push' && github.ref_name == github.event.repository.default_branch
    needs: checks
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      contents: read
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - uses: actions/checkout@v7
      - run: rustup toolchain install "$RUST_VERSION" --profile minimal --no-self-update && rustup default "$RUST_VERSION"
      - id: site
        uses: actions/configure-pages@v5
      # The runner has clang and npm, so the grader is included.
      - run: bash crates/parlour-web/build
        env:
          PARLOUR_ADDRESS: ${{ steps.site.outputs.base_url }}
      - uses: actions/upload-pages-artifact@v4
        with:
          path: crates/parlour-web/dist
      - id: deployment
        uses: actions/deploy-pages@v4
