# Claude works on an issue. The hook sends it back while the tests fail, a check is switched off or the work is
# not pushed. The hook lets go after three tries, so the gate still has the last word.
name: Claude with the hook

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
      - uses: actions/checkout@v7

      - run: npm ci

      - uses: OWNER/proof-of-done@v1
        with:
          install_hook: claude
          verify_command: npm test
          hook_require: push

      # A "hooks" key in this action's settings input would replace the hook.
      - id: claude
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          claude_args: --allowedTools "Bash(npm test)"

      - uses: OWNER/proof-of-done@v1
        if: always()
        with:
          implementation_completed: ${{ steps.claude.outcome }}
          agent_execution_file: ${{ steps.claude.outputs.execution_file }}
          branch_name: ${{ steps.claude.outputs.branch_name }}
          verify_command: npm test
          prove_change: report
