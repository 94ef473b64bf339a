# Copy to .github/workflows/ in your agent's repository. A hosted runner has no public URL, so this dials through a SIP trunk.
name: Voice regression

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:
    inputs:
      accept:
        description: Make this run the baseline, even if it fails
        type: boolean
        default: false
      start_afresh:
        description: Drop the baseline, as when every case has been replaced
        type: boolean
        default: false

permissions: {}

concurrency:
  group: voicerig
  cancel-in-progress: false

env:
  RIG_GIT_URL: https://git.example.com/voicerig.git
  RIG_REVISION: main # pin a commit, so that a changed score means a changed agent
  VOICERIG_HOME: ${{ github.workspace }}/voicerig-home

jobs:
  call:
    runs-on: ubuntu-24.04
    timeout-minutes: 120
    steps:
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Install voicerig
        run: |
          git clone --quiet "$RIG_GIT_URL" source
          git -C source checkout --quiet "$RIG_REVISION"
          pip install --quiet --constraint source/requirements.lock ./source

      # Restored and saved apart, because the one-step cache saves nothing when the agent fails.
      - name: Restore the models
        id: models
        uses: actions/cache/restore@v4
        with:
          path: voicerig-home/models
          key: voicerig-models-${{ hashFiles('source/requirements.lock', 'source/voices/**', 'source/rig/voicerig/speech/sources.py') }}

      - name: Fetch the models
        run: voicerig models pull

      - name: Save the models
        if: steps.models.outputs.cache-hit != 'true'
        uses: actions/cache/save@v4
        with:
          path: voicerig-home/models
          key: ${{ steps.models.outputs.cache-primary-key }}

      - name: Restore the baseline
        id: baseline
        if: ${{ !inputs.start_afresh }}
        uses: actions/cache/restore@v4
        with:
          path: baseline
          key: voicerig-baseline-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: voicerig-baseline-

      - name: Call the agent
        id: call
        timeout-minutes: 100 # under the job's, so that the run folder is still uploaded
        env:
          VOICERIG_SIP_GATEWAY: trunk.example.com
          VOICERIG_SIP_CALLER_ID: "+12025550188"
          VOICERIG_SIP_USER: ${{ secrets.VOICERIG_SIP_USER }}
          VOICERIG_SIP_PASSWORD: ${{ secrets.VOICERIG_SIP_PASSWORD }}
        # With exec, a cancellation reaches the rig, which hangs up.
        run: |
          baseline=()
          if [ -d baseline ]; then baseline=(--baseline baseline); fi
          exec voicerig run tel:+12025550143 --allow +12025550143 --out run --max-calls 40 --max-minutes 60 --max-call-seconds 300 \
            "${baseline[@]}"

      - name: Show the summary
        if: always() && hashFiles('run/summary.md') != ''
        run: cat run/summary.md >> "$GITHUB_STEP_SUMMARY"

      - name: Upload the JUnit file
        if: always() && hashFiles('run/junit.xml') != ''
        uses: actions/upload-artifact@v4
        with:
          name: voicerig-junit-${{ github.run_attempt }}
          path: run/junit.xml

      - name: Upload the run folder
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: voicerig-run-${{ github.run_attempt }}
          path: run
          retention-days: 30

      # A failing night does not become the baseline, or its failures would be known ones tomorrow.
      - name: Make this run the baseline
        id: promote
        if: ${{ !cancelled() && (steps.call.outcome == 'success' || inputs.accept) && hashFiles('run/scorecard.json') != '' }}
        env:
          ACCEPT: ${{ inputs.accept }}
        # Nor does a run that lacks the baseline's cases, or they would be forgotten.
        run: |
          python - <<'END'
          import json, os, pathlib, sys
          path = pathlib.Path("run/comparison.json")
          sets = json.loads(path.read_text())["sets"] if path.exists() else []
          if sets and not any(each["old"] and each["new"] for each in sets):
              sys.exit("This run has no case in common with the baseline. If that is meant, tick start_afresh.")
          removed = [each["id"] for each in sets if each["change"] == "removed"]
          if removed and os.environ.get("ACCEPT") != "true":
              sys.exit(f"This run lacks {removed}. If that is meant, tick accept.")
          END
          rm -rf baseline
          mkdir baseline
          cp run/*.json run/*.jsonl baseline

      - name: Save the baseline
        if: ${{ !cancelled() && steps.promote.outcome == 'success' }}
        uses: actions/cache/save@v4
        with:
          path: baseline
          key: voicerig-baseline-${{ github.run_id }}-${{ github.run_attempt }}
