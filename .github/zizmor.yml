rules:
  unpinned-uses:
    config:
      policies:
        # Tags keep the examples readable, and Dependabot moves the project's own.
        '*': ref-pin
  secrets-outside-env:
    # Whether an agent's API key lives in a deployment environment is for those who copy an example to decide.
    ignore:
      - claude-fix-ci.yml
      - claude-issue.yml
      - claude-pr-comment.yml
      - claude-signed-commits.yml
      - claude-with-hook.yml
      - claude.yml
      - codex.yml
      - gemini.yml
      - narrator.yml
  artipacked:
    # Claude's action fetches with the checkout's credentials, and these workflows upload no artifact.
    ignore:
      [
        claude-fix-ci.yml,
        claude-issue.yml,
        claude-pr-comment.yml,
        claude-signed-commits.yml,
        claude-with-hook.yml,
        claude.yml
      ]
  dangerous-triggers:
    # The first refuses forks, and the second checks nothing out.
    ignore: [claude-fix-ci.yml, required-check-without-waiting.yml]
