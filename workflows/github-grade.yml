# Goes in the instructor's private repository, as .github/workflows/grade.yml, beside the release's
# folder, roster.csv and, if you have one, course/. Set the variable GRADER_SOURCE to the grader's
# git+https:// address, and the secret READ_TOKEN to a token that can only read students' repositories.
name: Grade
on:
  workflow_dispatch:
    inputs:
      release:
        description: The folder that `grader release` wrote
        required: true
permissions:
  contents: read
env:
  GRADER_SOURCE: ${{ vars.GRADER_SOURCE }}
jobs:
  # Holds the token, and runs no student code.
  fetch:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a26af69be951a213d495a4c3e4e4022e16d87065 # v5.6.0
        with:
          python-version: "3.12"
      - name: Install
        run: pip install "$GRADER_SOURCE"
      - name: Fetch
        env:
          READ_TOKEN: ${{ secrets.READ_TOKEN }}
          GIT_CONFIG_COUNT: "1"
          GIT_CONFIG_KEY_0: credential.https://github.com.helper
          GIT_CONFIG_VALUE_0: '!f() { echo username=x-access-token; echo "password=$READ_TOKEN"; }; f'
        run: grader fetch roster.csv --out submissions.zip
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: submissions
          path: submissions.*

  # Runs student code, confined, and holds no token.
  grade:
    needs: fetch
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a26af69be951a213d495a4c3e4e4022e16d87065 # v5.6.0
        with:
          python-version: "3.12"
      - uses: actions/download-artifact@d3f86a106a0bac45b974a628896c90dbdf5c8093 # v4.3.0
        with:
          name: submissions
      - name: Install
        env:
          RELEASE: ${{ inputs.release }}
        run: |
          pip install "$GRADER_SOURCE"
          if [ -f "$RELEASE/requirements.txt" ]; then
            pip install uv
            uv pip install --system --torch-backend cpu -r "$RELEASE/requirements.txt"
          fi
      - name: Grade
        env:
          RELEASE: ${{ inputs.release }}
        run: |
          if [ -d course ]; then export GRADER_COURSE=course; fi
          grader grade submissions.zip "$RELEASE" --roster roster.csv --out "$RELEASE/marks"
          grader publish "$RELEASE/marks"
      - uses: actions/upload-artifact@ea165f8d65b6e75b540449e92b4886f43607fa02 # v4.6.2
        with:
          name: marks
          path: ${{ inputs.release }}/marks
