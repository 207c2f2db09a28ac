name: Test and deploy

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      # A fixed version, so that a new Clippy lint cannot fail a commit that passed before.
      # With the target and the components, it is complete, and ./dev installs no other.
      - run: |
          rustup toolchain install 1.96.0 --profile minimal --target wasm32-unknown-unknown --component clippy,rustfmt
          rustup default 1.96.0
      # The runner comes with Chromium and Firefox.
      - run: sudo apt-get update && sudo apt-get install -y poppler-utils scowl webkit2gtk-driver xvfb
      - uses: actions/cache@v5
        with:
          path: |
            ~/.cache/veranda
            ~/.cargo/registry
            target
          key: ${{ runner.os }}-${{ hashFiles('Cargo.lock', '.tools/toolchain.sh') }}
          restore-keys: ${{ runner.os }}-
      - run: ./dev test
        env:
          # For the picture of link previews. A site with a domain of its own sets the variable.
          VERANDA_URL: ${{ vars.VERANDA_URL || format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) }}
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.event_name == 'push'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    concurrency: pages
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
