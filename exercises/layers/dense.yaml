title: A fully connected layer
order: 10
prompt: |
  Compute $z = Wx + b$ for every sample of a batch, with no activation.

  `x` has one sample per row: its shape is (samples, inputs). `W` has one row per
  neuron: (neurons, inputs). `b` has one entry per neuron. Return an array of
  shape (samples, neurons).
example: dense([[1, 2], [0, -1]], [[1, 0], [2, -1], [0, 3]], [1, 0, -1])
cases:
  one sample: dense(normal(1, 3), normal(2, 3), normal(2))
  a batch: dense(normal(4, 3), normal(2, 3), normal(2))
  as many neurons as inputs: dense(normal(2, 3), normal(3, 3), normal(3))
  every size the same: dense(normal(2, 2), normal(2, 2), normal(2))
hints:
  - Write down the shapes of `x`, `W` and the result. Which size has to cancel?
  - Entry (i, j) of the result is row i of `x` dotted with row j of `W`, plus `b[j]`.
  - "`x @ W.T` has shape (samples, neurons), and adding `b` broadcasts over its rows."
mistakes:
  no-transpose:
    weighted: x @ W
    say: "`W` has one row per neuron, so `x @ W` pairs the wrong entries. Transpose `W`."
  one-vector-only:
    weighted: W @ x
    say: "`W @ x` suits one vector, or one sample per column. Here each row of `x` is a sample."
  samples-as-columns:
    return: (weighted + b).T
    say: Your result has one sample per column. Each row should be a sample.
  entry-by-entry:
    weighted: x * W
    say: "`*` multiplies entry by entry. A layer needs the matrix product, `@`."
  no-bias:
    return: weighted
    say: You left out the bias.
  bias-subtracted:
    return: weighted - b
    say: The bias is added, not subtracted.
  bias-per-sample:
    b: b[:, None]
    say: You add one bias to each sample. Each bias belongs to a neuron, so to a column.
  activation-applied:
    return: sigmoid(weighted + b)
    say: You applied a sigmoid. Return z itself, before any activation.
also_right:
  transposed-twice:
    weighted: (W @ x.T).T
  loops:
    code: |
      def dense(x, W, b):
          return [[sum(w * v for w, v in zip(row, sample)) + bias for row, bias in zip(W, b)] for sample in x]
