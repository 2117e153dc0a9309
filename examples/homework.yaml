title: Homework 1
problems:
  softmax: 3
  bce: 3
  momentum-steps: 2
  epoch-count: 2
