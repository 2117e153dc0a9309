title: The order of a training loop
order: 75
prompt: These things happen in one epoch of mini-batch training, up to its first update.
steps:
  loop:
    ask: Put them in order.
    ordering:
      shuffle: Shuffle the training set
      batch: Take the next mini-batch
      forward: Run the forward pass
      loss: Compute the loss
      backward: {text: Run the backward pass, why: The backward pass starts from the loss.}
      update: {text: Update the weights, why: Every gradient is computed before any weight moves.}
hints:
  - Ask what each step needs before it can begin.
  - A loss needs predictions, gradients need a loss, and an update needs gradients.
