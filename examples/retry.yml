# If the gate finds something that the agent can cure, the agent gets one more try.
name: Agent with one retry

on:
  workflow_dispatch:
    inputs:
      task:
        description: What the agent should do
        required: true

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
      - run: npm ci

      - id: agent
        env:
          GH_TOKEN: ${{ github.token }}
          PROMPT: ${{ inputs.task }}
        run: ./run-agent.sh # yours: it commits to a new branch and pushes

      - id: first
        uses: OWNER/proof-of-done@v1
        continue-on-error: true
        with:
          implementation_completed: ${{ steps.agent.outcome }}
          verify_command: npm test

      - id: retry
        if: steps.first.outputs.agent_feedback != ''
        env:
          GH_TOKEN: ${{ github.token }}
          PROMPT: |
            ${{ inputs.task }}

            ${{ steps.first.outputs.agent_feedback }}
        run: ./run-agent.sh

      # This one decides. If the retry failed, so has the job, and the gate says so.
      - uses: OWNER/proof-of-done@v1
        if: always() && steps.first.outcome != 'success'
        with:
          implementation_completed: ${{ steps.agent.outcome }}
          verify_command: npm test
          prove_change: report
