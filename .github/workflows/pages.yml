# Publishes the package to GitHub Pages. Under Settings > Pages, set Source to GitHub Actions.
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
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: ~/.cache/hangar
          key: tools-${{ hashFiles('tools/toolchain.*', 'tools/sources.py') }}
      - name: Build the package
        shell: bash -el {0}
        run: |
          python3 serve.py --package
          unzip -q build/hangar-*.zip -d build/unpacked
          mv build/unpacked/* build/pages
          cp build/hangar-*.zip build/pages/hangar.zip
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/pages

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
