title: From layers to attention
problems:
  pad_sequences: 1
  affine: 2
  BatchNorm: 3
  conv2d: 3
  rnn_forward: 1
  Linear: 2
  Tanh: 1
  Sequential: 1
  Momentum: 2
  update_parameters: 1
  softmax_loss: 1
  classify: 3
  SelfAttention: 4
  StraightThrough: 2
  train: 3
