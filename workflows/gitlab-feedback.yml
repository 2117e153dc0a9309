# Goes in a student's repository, as .gitlab-ci.yml. It is feedback only: students can edit it.
# Set the variable GRADER_SOURCE to the grader's git+https:// address.
feedback:
  image: python:3.12
  before_script:
    - pip install "$GRADER_SOURCE"
    - |
      if [ -f requirements.txt ]; then
        pip install uv
        uv pip install --system --torch-backend cpu -r requirements.txt
      fi
  script:
    - grader check --format junit > report.xml
  artifacts:
    when: always
    reports:
      junit: report.xml
