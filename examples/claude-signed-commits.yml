# With signed commits, Claude commits through the API and leaves its edits uncommitted on disk. The gate counts each
# edit that the branch holds as committed.
name: Claude with signed commits

on:
  issues:
    types: [opened]

permissions: {}

jobs:
  claude:
    if: contains(github.event.issue.body, '@claude')
    runs-on: ubuntu-latest
    permissions:
      id-token: write # Claude trades this for its app's token, and commits with that
      actions: read
      checks: read
      contents: read
      pull-requests: read
      statuses: read
    steps:
      # Claude fetches with the checkout's credentials, so keep them.
      - uses: actions/checkout@v7

      - id: claude
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          use_commit_signing: true

      - run: npm ci

      - uses: OWNER/proof-of-done@v1
        if: always()
        with:
          agent_execution_file: ${{ steps.claude.outputs.execution_file }}
          branch_name: ${{ steps.claude.outputs.branch_name }}
          verify_command: npm test
          prove_change: report
          # Remove this if every issue that mentions Claude must end in a change.
          no_diff_reason: The issue asked a question.
