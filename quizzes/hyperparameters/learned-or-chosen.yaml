title: Learned or chosen?
order: 5
prompt: A network with BatchNorm and dropout is trained by gradient descent.
steps:
  kinds:
    ask: Sort these.
    groups:
      learned: a parameter, learned from the training set
      chosen: a hyperparameter, set beforehand
    items:
      bias: {text: A hidden layer's biases, group: learned, why: Biases have gradients and are updated with the weights.}
      gamma: {text: BatchNorm's scale $\gamma$, group: learned, why: It starts at 1 and is then trained like a weight.}
      rate: {text: The learning rate, group: chosen, why: It controls the updates and is not itself updated by them.}
      width: {text: The width of a hidden layer, group: chosen, why: The architecture is fixed before training starts.}
      drop: {text: The dropout rate, group: chosen, why: The training loss would always prefer no dropout.}
  data:
    ask: Which data may guide the choice of hyperparameters?
    choice:
      validation: {text: The validation set, right: true}
      training: {text: The training set, why: The training error always favours the largest model.}
      test: {text: The test set, why: A test set used for choosing no longer measures new data.}
hints:
  - Ask of each one whether backpropagation computes a gradient for it.
