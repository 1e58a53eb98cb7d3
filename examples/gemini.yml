# Gemini works on a labelled issue through the API, so the checkout never holds its commits. The pull request's own
# CI verifies them.
name: Gemini on an issue

on:
  issues:
    types: [labeled]

permissions: {}

jobs:
  gemini:
    if: github.event.label.name == 'gemini'
    runs-on: ubuntu-latest
    permissions: { actions: read, checks: read, contents: read, issues: read, pull-requests: read, statuses: read }
    env:
      WORK_BRANCH: gemini/issue-${{ github.event.issue.number }}
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }

      - id: gemini
        uses: google-github-actions/run-gemini-cli@v0
        env:
          GITHUB_TOKEN: ${{ secrets.AGENT_TOKEN }} # may write, and its pushes start CI
          GEMINI_CLI_TRUST_WORKSPACE: 'true' # without it, Gemini exits 55
        with:
          gemini_api_key: ${{ secrets.GEMINI_API_KEY }}
          settings: ${{ vars.GEMINI_SETTINGS }} # yours: it gives Gemini GitHub's MCP server
          prompt: |
            Resolve issue ${{ github.event.issue.number }} of ${{ github.repository }}.
            If that takes a change, make it on the branch ${{ env.WORK_BRANCH }} and open a pull request.

      - uses: OWNER/proof-of-done@v1
        if: always()
        with:
          implementation_completed: ${{ steps.gemini.outcome }}
          # Without this, the gate finds a new pull request that closes the issue, and warns that it went by date.
          branch_name: ${{ env.WORK_BRANCH }}
          ignore_uncommitted: .gemini/, gemini-artifacts/
          # Remove this if every labelled issue must end in a change.
          no_diff_reason: The issue asked a question.
