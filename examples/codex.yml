# Codex edits the checkout and reports no typed status, so git and the tests are the evidence.
# Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.
name: Codex

on:
  workflow_dispatch:
    inputs:
      task:
        description: What Codex should do
        required: true

permissions: {}

jobs:
  codex:
    runs-on: ubuntu-latest
    permissions:
      contents: write # to push the branch
      pull-requests: write # to open the pull request
      actions: read
      checks: read
      statuses: read
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }
      - run: npm ci

      - id: codex
        uses: openai/codex-action@v1
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          prompt: ${{ inputs.task }}

      - name: Open a pull request
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          git add --all
          git diff --cached --quiet && exit 0
          git switch --create "codex/$GITHUB_RUN_ID"
          git -c user.name='github-actions[bot]' -c user.email='github-actions[bot]@users.noreply.github.com' \
            commit --message 'Apply changes from Codex'
          gh auth setup-git
          git push --set-upstream origin HEAD
          gh pr create --fill

      - uses: OWNER/proof-of-done@v1
        if: always()
        with:
          implementation_completed: ${{ steps.codex.outcome }}
          verify_command: npm test
          prove_change: report
          narrative: ${{ steps.codex.outputs.final-message }}
          require: pull_request
          # CI does not start by itself after a push with GITHUB_TOKEN. Remove this if you push with another token.
          ignore_checks: '*'
