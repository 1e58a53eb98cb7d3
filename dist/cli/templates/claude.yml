# Claude answers wherever it is mentioned. A question passes if Claude says that it was one, and a request that ends
# with no change fails. To keep a cheat from merging, add required-check.yml, which "proof-of-done init" writes.
name: Claude

on:
  issue_comment:
    types: [created]
  pull_request_review_comment:
    types: [created]
  issues:
    types: [opened]
  pull_request_review:
    types: [submitted]

permissions: {}

jobs:
  claude:
    if: >-
      contains(github.event.comment.body || github.event.review.body || github.event.issue.body, '@claude') ||
      (github.event_name == 'issues' && contains(github.event.issue.title, '@claude'))
    runs-on: ubuntu-latest
    permissions:
      id-token: write # Claude trades this for its app's token, whose pushes do start CI
      actions: read
      checks: read
      contents: read
      issues: read
      pull-requests: read
      statuses: read
    steps:
      # Claude fetches with the checkout's credentials, so keep them.
      - uses: actions/checkout@v7

      - id: claude
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          claude_args: >-
            __SCHEMA__

      # After Claude, which switches branch. On a pull request, this runs that branch's code.
      - run: npm ci

      __GATE__
