name: Needs
on: push
permissions: {}

jobs:
  test:
    runs-on: ubuntu-latest
    steps:
      - run: test "$TESTS" = pass

  docs:
    if: github.ref_type == 'tag'
    runs-on: ubuntu-latest
    steps:
      - run: echo publishing

  done:
    needs: [test, docs]
    if: always()
    runs-on: ubuntu-latest
    steps:
      - uses: OWNER/proof-of-done@v1
        with:
          needs: ${{ toJSON(needs) }}
          allowed_skips: docs
