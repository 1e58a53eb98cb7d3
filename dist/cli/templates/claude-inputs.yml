# The step also succeeds when it skips its work. Only the missing log shows that.
agent_execution_file: ${{ steps.__STEP__.outputs.execution_file }}
branch_name: ${{ steps.__STEP__.outputs.branch_name }}
no_diff_reason: ${{ contains(steps.__STEP__.outputs.structured_output, '"only_a_question":true') && 'Claude says that it was only a question.' || '' }}
# On a pull request, the action resets these to the base's version and leaves them unstaged.
ignore_uncommitted: .claude/, .claude.json, .mcp.json, CLAUDE.md, CLAUDE.local.md, .gitmodules, .husky/, .ripgreprc
