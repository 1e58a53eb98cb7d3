# A required check that holds no runner. Each time CI moves, it reads CI once and posts the commit status "Done".
# Mark that status as required. This file takes effect once it is on the default branch.
name: Proof of Done

on:
  workflow_run:
    # Every workflow that pull requests or the merge queue start, by its name. Never list this one.
    workflows: [__WORKFLOWS__]
    types: [completed]
  # For CI outside Actions. Remove these two if you have none.
  status:
  check_suite:
    types: [completed]

permissions: {}

jobs:
  report:
    runs-on: ubuntu-latest
    # One at a time for each commit, so that an older answer cannot overwrite a newer one.
    concurrency: done-${{ github.event.workflow_run.head_sha || github.event.check_suite.head_sha || github.event.sha }}
    permissions:
      statuses: write # to post the answer
      actions: read
      checks: read
      contents: read
      pull-requests: read
    steps:
      # This job can write, and also runs for forks. Never check out or run the pull request's code here.
      - id: gate
        uses: __USES__
        continue-on-error: true
        with:
          own_status: Done
          checks_timeout: '0'
          # After adding or removing this label, re-run this job or any of the pull request's workflows.
          weakened_checks: block
          accept_label: accept-weakened-checks

      - name: Post the status
        # If the pull request has moved on, its new head gets events of its own.
        if: >-
          steps.gate.outputs.commit_status != '' &&
          (github.event_name != 'workflow_run' || steps.gate.outputs.subject_sha == github.event.workflow_run.head_sha)
        env:
          TOKEN: ${{ github.token }}
          COMMIT: ${{ steps.gate.outputs.subject_sha }}
          STATE: ${{ steps.gate.outputs.commit_status }}
          REASON: ${{ steps.gate.outputs.terminal_reason }}
          FINDINGS: ${{ steps.gate.outputs.findings }}
          RUN_URL: ${{ github.server_url }}/${{ github.repository }}/actions/runs/${{ github.run_id }}
        run: |
          # GitHub refuses a description with an emoji, or with more than 140 characters.
          jq --null-input '(env.FINDINGS | fromjson | map(select(.severity == "warning")) | length) as $warnings
            | (["", "1 warning. "][$warnings] // "\($warnings) warnings. ") + env.REASON
            | (explode | map(select(. < 65536)) | .[:140] | implode) as $description
            | {context: "Done", state: env.STATE, description: $description, target_url: env.RUN_URL}' |
            curl --silent --show-error --fail --retry 3 --output /dev/null --header "Authorization: token $TOKEN" \
              --data @- "$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/statuses/$COMMIT"
