# create-pull-request restores the checkout when it is done, and the gate follows its commits to the branch that it pushed.
# Turn on "Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General.
name: Update dependencies

on:
  schedule:
    - cron: '17 4 * * 1'

permissions: {}

jobs:
  update:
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

      - id: update
        run: npm update

      - id: test
        run: npm test

      - uses: peter-evans/create-pull-request@v8
        with:
          branch: update-dependencies
          title: Update dependencies

      - uses: OWNER/proof-of-done@v1
        if: always()
        with:
          implementation_completed: ${{ steps.update.outcome }}
          verification_completed: ${{ steps.test.outcome }}
          require: pull_request
          no_diff_reason: There is no new version to update to.
          # CI does not start by itself after a push with GITHUB_TOKEN. Remove this if you push with another token.
          ignore_checks: '*'
