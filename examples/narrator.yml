# Another action explains the run for people. Its words are shown in the summary, and decide nothing.
name: Agent with a narrator

on: workflow_dispatch

permissions: {}

jobs:
  agent:
    runs-on: ubuntu-latest
    permissions:
      contents: write # the agent pushes a branch
      actions: read
      checks: read
      pull-requests: read
      statuses: read
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }

      - id: agent
        env:
          GH_TOKEN: ${{ github.token }}
        run: ./run-agent.sh # yours: it commits to a new branch and pushes

      - id: test
        run: npm install-ci-test

      - id: evidence
        uses: OWNER/proof-of-done@v1
        if: always()
        with:
          mode: collect
          implementation_completed: ${{ steps.agent.outcome }}
          verification_completed: ${{ steps.test.outcome }}

      - id: narrator
        uses: openai/codex-action@v1
        if: always()
        with:
          openai-api-key: ${{ secrets.OPENAI_API_KEY }}
          sandbox: read-only
          prompt: |
            In five sentences, tell a maintainer what this run did and what is left.
            ${{ steps.evidence.outputs.finalization_evidence }}

      - uses: OWNER/proof-of-done@v1
        if: always()
        with:
          implementation_completed: ${{ steps.agent.outcome }}
          verification_completed: ${{ steps.test.outcome }}
          narrative: ${{ steps.narrator.outputs.final-message }}
          finalizer_step_status: ${{ steps.narrator.outcome }}
