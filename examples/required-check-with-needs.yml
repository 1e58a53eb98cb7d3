# The required check inside the workflow that runs the jobs. It makes no request and needs no permission.
name: CI

on:
  pull_request:
    types: [opened, synchronize, reopened, ready_for_review, edited]
  merge_group:

permissions: {}

jobs:
  test:
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: npm install-ci-test

  docs:
    if: github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    permissions: { contents: read }
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: npm ci && npm run docs

  done:
    name: Done
    needs: [test, docs] # list every job, also those that only other jobs need
    if: always() # GitHub counts a skipped required check as passed
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/proof-of-done@v1
        with:
          needs: ${{ toJSON(needs) }}
          allowed_skips: docs
