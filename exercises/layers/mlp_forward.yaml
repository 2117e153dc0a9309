title: The forward pass of a network
order: 20
prompt: |
  Pass the vector `x` through a stack of layers and return the last activation.

  `weights` and `biases` are lists with one entry per layer, the first layer
  first. Each weight matrix has one row per neuron. Every layer, the last one
  included, computes $a = \sigma(Wa_\text{in} + b)$, where $\sigma(z) = 1 / (1 + e^{-z})$.
example: mlp_forward([1, -1], [[[1, -2], [-1, 1]], [[2, -1]]], [[1, 0], [0.5]])
cases:
  one layer: mlp_forward(normal(3), [normal(2, 3)], [normal(2)])
  two layers: mlp_forward(normal(2), [normal(3, 2), normal(2, 3)], [normal(3), normal(2)])
  square layers: mlp_forward(normal(2), [normal(2, 2), normal(2, 2)], [normal(2), normal(2)])
  four layers: |
    sizes = [3, 4, 3, 2, 2]
    mlp_forward(normal(3), [normal(m, n) for n, m in zip(sizes, sizes[1:])], [normal(m) for m in sizes[1:]])
hints:
  - Keep one variable for the current activation, and start it at `x`.
  - "`zip(weights, biases)` gives each layer's `W` and `b` in turn."
  - In the loop, replace `a` with `1 / (1 + np.exp(-(W @ a + b)))`.
mistakes:
  no-activation:
    a@2: z
    say: You never apply the sigmoid, so the layers collapse into one linear map.
  last-layer-linear:
    return: z
    say: You return the last z. Here the last layer has a sigmoid too.
  sigmoid-only-at-the-end:
    a@2: z
    return: sigmoid(z)
    say: You apply the sigmoid once, at the end. It belongs after every layer.
  no-bias:
    z: W @ a
    say: You left out the biases.
  bias-after-sigmoid:
    z: W @ a
    a@2: sigmoid(z) + b
    say: The bias goes inside the sigmoid, not after it.
  weights-transposed:
    z: a @ W + b
    say: Each row of `W` is a neuron, so the product is `W @ a`, not `a @ W`.
  input-reused:
    z: W @ x + b
    say: Every layer reads `x`. Each should read the activation of the layer before it.
  sigmoid-flipped:
    a@2: sigmoid(-z)
    say: Your sigmoid has $e^{z}$ where it needs $e^{-z}$.
  first-layer-only:
    weights: weights[:1]
    biases: biases[:1]
    say: You stop after the first layer. Is the `return` inside the loop?
  relu-instead:
    a@2: relu(z)
    say: You used ReLU. This network has sigmoids.
also_right:
  row-vector:
    z: a @ W.T + b
equivalent:
  strict=True -> strict=False: The two lists always have the same length.
