# Goes in a student's repository, as .github/workflows/feedback.yml. It is feedback only: students
# can edit it. Set the variable GRADER_SOURCE to the grader's git+https:// address.
name: Feedback
on: push
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@11bd71901bbe5b1630ceea73d27597364c9af683 # v4.2.2
        with:
          persist-credentials: false
      - uses: actions/setup-python@a26af69be951a213d495a4c3e4e4022e16d87065 # v5.6.0
        with:
          python-version: "3.12"
      - name: Install
        env:
          GRADER_SOURCE: ${{ vars.GRADER_SOURCE }}
        run: |
          pip install "$GRADER_SOURCE"
          if [ -f requirements.txt ]; then
            pip install uv
            uv pip install --system --torch-backend cpu -r requirements.txt
          fi
      - name: Check
        run: grader check --format github
