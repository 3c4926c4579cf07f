name: Publish

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages
  cancel-in-progress: false

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    needs: test
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: read
      pages: read
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.14"
      - uses: actions/setup-node@v5
        with:
          node-version: "24"
      - id: pages
        uses: actions/configure-pages@v6
      - name: Build for the site's own address
        env:
          SITE_URL: ${{ steps.pages.outputs.base_url }}
        run: python3 build.py --site-url "$SITE_URL"
      - name: Add a copy to download for offline use
        run: |
          cp -r dist "$RUNNER_TEMP/gridwalk"
          python3 -m zipfile --create dist/gridwalk.zip "$RUNNER_TEMP/gridwalk"
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
