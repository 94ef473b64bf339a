# Copy to .github/workflows/ in your agent's repository. A hosted runner has no public URL, so this dials through a SIP trunk.
name: Voice regression

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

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

      - name: Call the agent
        timeout-minutes: 100 # under the job's, so that the run folder is still uploaded
        env:
          VOICERIG_SIP_GATEWAY: trunk.example.com
          VOICERIG_SIP_CALLER_ID: "+12025550188"
          VOICERIG_SIP_USER: ${{ secrets.VOICERIG_SIP_USER }}
          VOICERIG_SIP_PASSWORD: ${{ secrets.VOICERIG_SIP_PASSWORD }}
        # With exec, a cancellation reaches the rig, which hangs up.
        run: >-
          exec voicerig run tel:+12025550143 --allow +12025550143 --out run
          --max-calls 40 --max-minutes 60 --max-call-seconds 300

      - name: Upload the run folder
        if: always()
        uses: actions/upload-artifact@v4
        with:
          name: voicerig-run-${{ github.run_attempt }}
          path: run
          retention-days: 30
