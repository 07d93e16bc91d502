name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # The runner has Chrome. The checks also need Redis, which takes root, and micromamba to install actionlint.
      - run: sudo apt-get update && sudo apt-get install --yes --no-install-recommends redis-server
      - uses: mamba-org/setup-micromamba@v2
        with:
          init-shell: none
      - run: bash .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: screenshots
          path: artifacts/screenshots
