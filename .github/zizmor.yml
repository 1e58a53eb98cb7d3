rules:
  unpinned-uses:
    config:
      policies:
        # Tags keep the examples readable, and Dependabot moves the project's own.
        '*': ref-pin
  secrets-outside-env:
    # Whether an agent's API key lives in a deployment environment is for those who copy an example to decide.
    ignore: [claude-issue.yml, claude-pr-comment.yml, codex.yml, narrator.yml]
