name: Agent
on: workflow_dispatch
permissions: {}

jobs:
  agent:
    runs-on: ubuntu-latest
    outputs:
      result: ${{ steps.gate.outputs.workflow_result }}
    steps:
      - name: Check out
        run: |
          git clone --quiet --depth 1 "$REMOTE" .
          git remote set-url origin "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
          git remote set-url --push origin "$REMOTE"

      - id: agent
        run: |
          git switch --create agent/work
          if [ "$AGENT" = works ]; then
            echo fixed > app.js
            git commit --all --message 'Fix the app'
            git push origin HEAD
          fi

      - id: test
        run: test -f app.js

      - id: gate
        uses: OWNER/proof-of-done@v1
        if: always()
        with:
          implementation_completed: ${{ steps.agent.outcome }}
          verification_completed: ${{ steps.test.outcome }}
          checks_grace: 1s

      - if: always()
        env:
          STATE: ${{ steps.gate.outputs.terminal_state }}
          OUTCOME: ${{ steps.gate.outcome }}
        run: echo "a later step saw $STATE and $OUTCOME"

  later:
    needs: agent
    if: always()
    runs-on: ubuntu-latest
    steps:
      - env:
          CODE: ${{ fromJSON(needs.agent.outputs.result).reason_code }}
        run: echo "a later job saw $CODE"
