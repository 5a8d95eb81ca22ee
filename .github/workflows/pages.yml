# Publishes build/web on GitHub Pages. Under the repository's Settings, Pages, set the source to GitHub Actions first.
# actionlint checks this file. It has not been run on GitHub.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:bookworm
    env:
      XDG_CACHE_HOME: /tmp/cache
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends bzip2 ca-certificates git zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
          init-shell: none
      - uses: actions/cache@v4
        with:
          path: /tmp/cache
          key: web-${{ hashFiles('third_party/cross/*') }}-${{ github.sha }}
          restore-keys: web-${{ hashFiles('third_party/cross/*') }}-
      - run: ./run web build
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/web

  publish:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.publish.outputs.page_url }}
    steps:
      - id: publish
        uses: actions/deploy-pages@v4
