title: BatchNorm's learnable parameters
order: 75
given:
  channels: 4 * integer(3, 64)
textbook: {channels: 8}
prompt: |
  A BatchNorm layer follows a convolution with {{ channels }} output channels. How many
  learnable parameters does the BatchNorm layer have?
steps:
  learnable:
    value: batchnorm_param_count([channels])
    how: Each of the {{ channels }} channels learns a scale $\gamma$ and a shift $\beta$.
hints:
  - After normalising, BatchNorm computes $\gamma \hat{x} + \beta$.
  - Means and variances are measured from the data. Gradient descent does not change them.
  - Each channel has one $\gamma$ and one $\beta$.
mistakes:
  running-statistics:
    learnable: 4 * channels
    say: You counted the running statistics, as Keras's total does. They are stored, but not learned.
  one-pair-per-layer:
    learnable: 2
    say: You counted one pair for the layer. There is one pair per channel.
  scale-only:
    learnable: channels
    say: Each channel learns a shift $\beta$ as well as a scale $\gamma$.
  nothing-learned:
    learnable: 0
    say: The normalising learns nothing, but the scale and shift that follow it do.
