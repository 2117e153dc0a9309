title: A forward pass by hand
order: 30
given:
  x: nonzero(-2, 2, 2)
  W1: nonzero(-2, 2, 2, 2)
  b1: shuffled([nonzero(-1, 1), integer(-1, 1)])
  W2: nonzero(-2, 2, 2, 2)
  b2: integer(-1, 1, 2)
  W3: nonzero(-3, 3, 2, 2)
  b3: nonzero(-2, 2, 2)
textbook:
  x: [1, -1]
  W1: [[1, -2], [-1, 1]]
  b1: [1, 0]
  W2: [[2, -1], [-2, -1]]
  b2: [0, 0]
  W3: [[3, -1], [-1, 4]]
  b3: [-2, 2]
require:
  - abs(W1 @ x + b1).max() <= 4
prompt: |
  A network has three layers of two neurons. Layer $k$ computes
  $z_k = W_k a_{k-1} + b_k$ and then $a_k = \sigma(z_k)$, where $\sigma(z) = 1 / (1 + e^{-z})$.
  Each row of a matrix holds one neuron's weights.

      W1 = {{ W1 }},  b1 = {{ b1 }}
      W2 = {{ W2 }},  b2 = {{ b2 }}
      W3 = {{ W3 }},  b3 = {{ b3 }}

  Work out every layer for the input $a_0$ = {{ x }}.
steps:
  z1:
    value: dense(x, W1, b1)
    how: The first neuron has {{ W1[0] }} · {{ x }} {{ b1[0] | signed }}; the second likewise.
  a1: sigmoid(z1)
  z2:
    value: dense(a1, W2, b2)
    how: The next layer reads a1, so it has {{ W2[0] }} · {{ a1 | round(3) }} {{ b2[0] | signed }}, and so on.
  a2: sigmoid(z2)
  z3:
    value: dense(a2, W3, b3)
    how: The last layer reads a2, with W3 and b3.
  a3: sigmoid(z3)
decimals: 2
hints:
  - Do one neuron at a time. Its weights are one row of the matrix.
  - The first entry of z1 is the dot product of {{ W1[0] }} and {{ x }}, plus the bias {{ b1[0] }}.
  - z1 is {{ z1 }}. Put each entry through the sigmoid, and give the result to layer 2.
mistakes:
  no-first-bias:
    z1: W1 @ x
    say: You left out the first layer's bias.
  no-second-bias:
    when: b2.any()
    z2: W2 @ a1
    say: You left out the second layer's bias.
  no-third-bias:
    z3: W3 @ a2
    say: You left out the third layer's bias.
  columns-as-neurons:
    z1: x @ W1 + b1
    z2: a1 @ W2 + b2
    z3: a2 @ W3 + b3
    say: You took each column as a neuron's weights. Each row is one neuron.
  sigmoid-flipped:
    a1: sigmoid(-z1)
    a2: sigmoid(-z2)
    a3: sigmoid(-z3)
    say: Your sigmoid uses $e^{z}$ where it needs $e^{-z}$. A positive z gives more than 0.5.
  z-passed-on:
    z2: dense(z1, W2, b2)
    z3: dense(z2, W3, b3)
    say: You fed z to the next layer. It reads the activation a.
  relu-instead:
    a1: relu(z1)
    a2: relu(z2)
    a3: relu(z3)
    say: You applied ReLU. This network uses the sigmoid.
