# Goes in a student's repository, as .gitlab-ci.yml. It is feedback only: students can edit it.
# Set the variable GRADER_SOURCE to the grader's git+https:// address.
feedback:
  image: python:3.12
  before_script:
    - pip install "$GRADER_SOURCE"
  script:
    - grader check --format junit > report.xml
  artifacts:
    when: always
    reports:
      junit: report.xml
