# Claude answers a comment on a pull request. Only this run's commits count, and the pull request's
# own CI verifies them.
name: Claude on a pull request

on:
  issue_comment:
    types: [created]

permissions: {}

jobs:
  claude:
    if: github.event.issue.pull_request && contains(github.event.comment.body, '@claude')
    runs-on: ubuntu-latest
    permissions:
      id-token: write # Claude trades this for its app's token, whose pushes do start CI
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

      - uses: OWNER/proof-of-done@v1
        if: always()
        with:
          implementation_completed: ${{ steps.claude.outcome }}
          agent_execution_file: ${{ steps.claude.outputs.execution_file }}
          # The action resets these to the base's version and leaves them unstaged.
          ignore_uncommitted: |
            .claude/, .claude.json, .mcp.json, CLAUDE.md, CLAUDE.local.md
            .gitmodules, .husky/, .ripgreprc
          # If people also ask Claude mere questions here, add:
          # no_diff_reason: The comment asked for no change.
