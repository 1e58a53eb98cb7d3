# The required check, with its summary as one comment on the pull request that is updated in place.
name: Proof of Done

on:
  pull_request:
    # Without edited, a pull request that gets another base would keep its old result.
    types: [opened, synchronize, reopened, ready_for_review, edited]
  merge_group:

permissions: {}

concurrency:
  group: done-${{ github.event.pull_request.number || github.sha }}
  cancel-in-progress: true

jobs:
  done:
    name: Done
    runs-on: ubuntu-latest
    permissions:
      pull-requests: write # to comment
      actions: read
      checks: read
      contents: read
      statuses: read
    steps:
      - id: gate
        uses: OWNER/proof-of-done@v1

      - name: Comment
        # A merge queue has nothing to comment on, and a fork's run gets a token that cannot write.
        if: ${{ !cancelled() && github.event.pull_request.head.repo.full_name == github.repository }}
        shell: bash
        env:
          TOKEN: ${{ github.token }}
          NUMBER: ${{ github.event.pull_request.number }}
          MARK: <!-- proof-of-done -->
          SUMMARY: ${{ steps.gate.outputs.summary }}
        run: |
          issues="$GITHUB_API_URL/repos/$GITHUB_REPOSITORY/issues"
          api() { curl --silent --show-error --fail --header "Authorization: token $TOKEN" "$@"; }
          id=$(api "$issues/$NUMBER/comments?per_page=100" |
            jq 'first(.[] | select(.user.login == "github-actions[bot]" and (.body | startswith(env.MARK))) | .id)')
          if [ -n "$id" ]; then
            request=(--request PATCH "$issues/comments/$id")
          else
            request=("$issues/$NUMBER/comments")
          fi
          jq --null-input '{body: (env.MARK + "\n" + env.SUMMARY)}' | api --output /dev/null --data @- "${request[@]}"
