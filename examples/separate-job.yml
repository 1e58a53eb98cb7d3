# The gate on a runner that the agent never touched. It judges what reached GitHub.
name: Agent with a separate gate

on: workflow_dispatch

permissions: {}

jobs:
  agent:
    runs-on: ubuntu-latest
    permissions:
      contents: write # the agent pushes a branch
    outputs:
      implementation: ${{ steps.agent.outcome }}
      verification: ${{ steps.test.outcome }}
    steps:
      - uses: actions/checkout@v7
        with: { persist-credentials: false }

      - name: Start the branch
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          gh auth setup-git
          git switch --create "agent/$GITHUB_RUN_ID"
          git push --set-upstream origin HEAD

      - id: agent
        env:
          GH_TOKEN: ${{ github.token }}
        run: ./run-agent.sh # yours: it commits and pushes

      - id: test
        run: npm install-ci-test

  done:
    needs: agent
    if: always()
    runs-on: ubuntu-latest
    permissions: { actions: read, checks: read, contents: read, pull-requests: read, statuses: read }
    steps:
      - uses: OWNER/proof-of-done@v1
        with:
          branch_name: agent/${{ github.run_id }}
          start_sha: ${{ github.sha }}
          implementation_completed: ${{ needs.agent.outputs.implementation }}
          verification_completed: ${{ needs.agent.outputs.verification }}
