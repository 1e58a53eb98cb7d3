- uses: __USES__
  if: always()
  with:
    implementation_completed: ${{ steps.__STEP__.outcome }}
    verify_command: __COMMAND__
    prove_change: report
    __INPUTS__
