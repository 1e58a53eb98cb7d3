# One check that stands for all the others. Mark "Done" as required in the branch's ruleset.
name: Proof of Done

on:
  pull_request:
    # Without edited, a pull request that gets another base would keep its old result.
    types: [opened, synchronize, reopened, ready_for_review, edited, labeled, unlabeled]
  merge_group:

permissions: {}

jobs:
  done:
    name: Done
    runs-on: ubuntu-latest
    permissions: { actions: read, checks: read, contents: read, pull-requests: read, statuses: read }
    steps:
      - uses: __USES__
        with:
          # A change that skips tests or lets CI pass regardless cannot merge, unless a reviewer adds this label.
          weakened_checks: block
          accept_label: accept-weakened-checks
          # Any green check counts as CI, unless it is known as bookkeeping. To name those that must report:
          # expect_checks: test, lint
