# Claude works on an issue that mentions it. It pushes a branch and links to a new pull request without opening
# one, so the default of "require: push" is what finished means here.
name: Claude on an issue

on:
  issues:
    types: [opened]

permissions: {}

jobs:
  claude:
    if: contains(github.event.issue.body, '@claude')
    runs-on: ubuntu-latest
    permissions:
      id-token: write # Claude trades this for its app's token, and pushes with that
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

      - run: npm ci

      - uses: OWNER/proof-of-done@v1
        if: always()
        with:
          implementation_completed: ${{ steps.claude.outcome }}
          # The step also succeeds when it skips its work. Only the missing log shows that.
          agent_execution_file: ${{ steps.claude.outputs.execution_file }}
          branch_name: ${{ steps.claude.outputs.branch_name }}
          verify_command: npm test
          prove_change: report
