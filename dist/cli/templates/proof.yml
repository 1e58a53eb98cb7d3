# Runs the tests on each pull request, and shows in the job summary whether they prove its change.
# Mark "Done" as required, and never this job: other labels skip it, and GitHub counts a skipped job as passed.
name: Proof

on:
  pull_request:
    types: [opened, synchronize, reopened, labeled, unlabeled]
    __FILTERS__

permissions: {}

jobs:
  proof:
    name: Proof
    if: ${{ !github.event.label || github.event.label.name == 'accept-weakened-checks' }}
    # On the job, so that a run which another label started cancels nothing.
    concurrency:
      group: proof-${{ github.event.pull_request.number }}
      cancel-in-progress: true
    permissions: { __PERMISSIONS__ }
    __JOB__
    steps:
      __STEPS__
