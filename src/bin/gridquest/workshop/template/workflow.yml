# Checks each push. A teacher can also run it by hand, to mark a class with a job for each learner.
name: check
on:
  push:
  workflow_dispatch:
    inputs:
      repositories:
        description: 'The repositories to mark, as in ["school/seat1", "school/seat2"]'
        required: true
permissions:
  contents: read
jobs:
  mark:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        repository: ${{ fromJSON(inputs.repositories || format('["{0}"]', github.repository)) }}
    env:
      WORK: class/${{ matrix.repository }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/checkout@v5
        with:
          repository: ${{ matrix.repository }}
          path: ${{ env.WORK }}
          token: ${{ secrets.CLASS_TOKEN || github.token }}
          persist-credentials: false
      - uses: actions/cache@v4
        id: cache
        with:
          path: |
            ~/.cargo/bin/gridquest
            ~/.cache/gridquest
          key: gridquest-${{ hashFiles('.gridquest/workshop.json', '.devcontainer/*') }}
      - name: Install gridquest
        if: steps.cache.outputs.cache-hit != 'true'
        run: sh .devcontainer/install.sh
      - name: Mark
        run: |
          gridquest workshop mark "$WORK" --add . --feedback feedback
          cat feedback/*.md >>"$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@v4
        with:
          name: feedback-${{ strategy.job-index }}
          path: feedback
      - name: Fail if anything that is begun does not pass
        if: github.event_name == 'push'
        run: gridquest workshop check --all
