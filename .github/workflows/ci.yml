name: CI

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  checks:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v7
      # Ubuntu keeps bubblewrap from making the namespaces that it needs.
      - run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: bash .ci/run

  test:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, platform: linux-x86_64 }
          - { os: ubuntu-24.04-arm, platform: linux-arm64 }
          - { os: macos-15, platform: macos-arm64 }
          - { os: macos-15-intel, platform: macos-x86_64 }
          - { os: windows-2025, platform: windows-x86_64 }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v7
      - run: cargo test --locked
      - name: Pack the binary
        if: github.ref_type == 'tag'
        run: |
          cargo build --locked --release
          mkdir dist
          if [ "$RUNNER_OS" = Windows ]; then
            7z a "dist/parlour-${{ matrix.platform }}.zip" ./target/release/parlour.exe README.md LICENSE
          else
            tar -czf "dist/parlour-${{ matrix.platform }}.tar.gz" README.md LICENSE -C target/release parlour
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
      - run: bash crates/parlour-web/build
      - uses: actions/upload-pages-artifact@v4
        with:
          path: crates/parlour-web/dist
      - id: deployment
        uses: actions/deploy-pages@v4
