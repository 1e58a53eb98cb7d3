# When CI fails on a pull request, Claude proposes a fix in a pull request of its own. branch_name tells the gate to
# judge that one, and not the one that failed.
name: Fix failed CI

on:
  workflow_run:
    workflows: [CI]
    types: [completed]

permissions: {}

jobs:
  fix:
    # Never a fork's code, and never a fix for a fix.
    if: >-
      github.event.workflow_run.conclusion == 'failure' &&
      github.event.workflow_run.event == 'pull_request' &&
      github.event.workflow_run.head_repository.full_name == github.repository &&
      !startsWith(github.event.workflow_run.head_branch, 'fix-ci-')
    runs-on: ubuntu-latest
    permissions:
      id-token: write # Claude trades this for its app's token, whose pushes do start CI
      actions: read
      checks: read
      contents: read
      pull-requests: read
      statuses: read
    env:
      FAILED_BRANCH: ${{ github.event.workflow_run.head_branch }}
      FIX_BRANCH: fix-ci-${{ github.run_id }}
    steps:
      # Claude fetches with the checkout's credentials, so keep them.
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.workflow_run.head_sha }}
      - run: git switch --create "$FIX_BRANCH"

      - id: claude
        uses: anthropics/claude-code-action@v1
        with:
          anthropic_api_key: ${{ secrets.ANTHROPIC_API_KEY }}
          additional_permissions: 'actions: read' # to read the failed run's log
          claude_args: --allowedTools 'Edit,Write,Bash(git:*),Bash(gh:*),Bash(npm:*)'
          prompt: |
            Workflow run ${{ github.event.workflow_run.id }} failed. Read its log and fix the cause.
            Commit, push this branch, and open a pull request into the branch in $FAILED_BRANCH.

      - uses: OWNER/proof-of-done@v1
        if: always()
        with:
          implementation_completed: ${{ steps.claude.outcome }}
          agent_execution_file: ${{ steps.claude.outputs.execution_file }}
          branch_name: ${{ env.FIX_BRANCH }}
          require: pull_request
