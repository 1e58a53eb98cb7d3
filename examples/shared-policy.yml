# One policy for many repositories. Each calls it as a job, and grants it the five read permissions:
#   uses: OWNER/policies/.github/workflows/shared-policy.yml@main
name: Shared policy

on:
  workflow_call:
    inputs:
      # An empty marker means that its step did not run, so one that the caller omits must arrive as "unset".
      implementation_completed: { type: string, default: unset }
      verification_completed: { type: string, default: unset }
      branch_name: { type: string, default: '' }
      expect_checks: { type: string, default: '' }

permissions: {}

jobs:
  done:
    name: Done
    runs-on: ubuntu-latest
    permissions: { actions: read, checks: read, contents: read, pull-requests: read, statuses: read }
    steps:
      - uses: OWNER/proof-of-done@v1
        with:
          implementation_completed: ${{ inputs.implementation_completed }}
          verification_completed: ${{ inputs.verification_completed }}
          branch_name: ${{ inputs.branch_name }}
          expect_checks: ${{ inputs.expect_checks }}
          weakened_checks: block
          ignore_checks: coverage, preview
