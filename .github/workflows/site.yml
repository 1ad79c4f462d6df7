# Builds the course as a web site. docs/site.md says how to use it from a browser.
name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:
    inputs:
      publish:
        description: Publish with GitHub Pages (untick to get only the zip)
        type: boolean
        default: true

permissions:
  contents: read

concurrency:
  group: site

jobs:
  build:
    runs-on: ubuntu-latest
    timeout-minutes: 20
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - run: python start.py site "$RUNNER_TEMP/site"
      - name: Keep the site as a zip
        uses: actions/upload-artifact@v7
        with:
          name: go-fish-site
          path: ${{ runner.temp }}/site
          include-hidden-files: true
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: ${{ runner.temp }}/site

  publish:
    # A push publishes only where Pages is on, so that other copies get no failed runs.
    if: inputs.publish || (github.event_name == 'push' && github.event.repository.has_pages)
    needs: build
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
      - name: Show the link
        env:
          LINK: ${{ steps.pages.outputs.page_url }}
        run: echo "Your site is at $LINK" >> "$GITHUB_STEP_SUMMARY"
