title:
  en: A fully connected layer
  zh: 全连接层
order: 10
prompt:
  en: |
    Compute $z = Wx + b$ for every sample of a batch, with no activation.

    `x` has one sample per row: its shape is (samples, inputs). `W` has one row per
    neuron: (neurons, inputs). `b` has one entry per neuron. Return an array of
    shape (samples, neurons).
  zh: |
    对一个批量中的每个样本计算 $z = Wx + b$，不加激活函数。

    `x` 的每一行是一个样本，形状为（样本数，输入数）。`W` 的每一行对应一个神经元，形状为（神经元数，输入数）。`b` 的每个元素对应一个神经元。返回形状为（样本数，神经元数）的数组。
example: dense([[1, 2], [0, -1]], [[1, 0], [2, -1], [0, 3]], [1, 0, -1])
cases:
  one sample: dense(normal(1, 3), normal(2, 3), normal(2))
  a batch: dense(normal(4, 3), normal(2, 3), normal(2))
  as many neurons as inputs: dense(normal(2, 3), normal(3, 3), normal(3))
  every size the same: dense(normal(2, 2), normal(2, 2), normal(2))
tolerance: {absolute: 1e-5}
hints:
  - en: Write down the shapes of `x`, `W` and the result. Which size has to cancel?
    zh: 写出 `x`、`W` 和结果的形状。哪个维度必须消掉？
  - en: Entry (i, j) of the result is row i of `x` dotted with row j of `W`, plus `b[j]`.
    zh: 结果的第 (i, j) 个元素是 `x` 的第 i 行与 `W` 的第 j 行的点积，再加上 `b[j]`。
  - en: '`x @ W.T` has shape (samples, neurons), and adding `b` broadcasts over its rows.'
    zh: '`x @ W.T` 的形状是（样本数，神经元数），加上 `b` 时会广播到每一行。'
mistakes:
  no-transpose:
    weighted: x @ W
    say:
      en: '`W` has one row per neuron, so `x @ W` pairs the wrong entries. Transpose `W`.'
      zh: '`W` 的每一行是一个神经元，所以 `x @ W` 配错了元素。请把 `W` 转置。'
  one-vector-only:
    weighted: W @ x
    say:
      en: '`W @ x` suits one vector, or one sample per column. Here each row of `x` is a sample.'
      zh: '`W @ x` 适用于单个向量，或每列一个样本的情形。这里 `x` 的每一行是一个样本。'
  samples-as-columns:
    return: (weighted + b).T
    say:
      en: Your result has one sample per column. Each row should be a sample.
      zh: 你的结果是每列一个样本，应当是每行一个样本。
  entry-by-entry:
    weighted: x * W
    say:
      en: '`*` multiplies entry by entry. A layer needs the matrix product, `@`.'
      zh: '`*` 是逐元素相乘。全连接层需要矩阵乘法 `@`。'
  no-bias:
    return: weighted
    say:
      en: You left out the bias.
      zh: 你漏掉了偏置。
  bias-subtracted:
    return: weighted - b
    say:
      en: The bias is added, not subtracted.
      zh: 偏置应当加上，而不是减去。
  bias-per-sample:
    b: b[:, None]
    say:
      en: You add one bias to each sample. Each bias belongs to a neuron, so to a column.
      zh: 你给每个样本加了一个偏置。每个偏置属于一个神经元，也就是一列。
  activation-applied:
    return: sigmoid(weighted + b)
    say:
      en: You applied a sigmoid. Return z itself, before any activation.
      zh: 你用了 sigmoid。请返回激活之前的 z。
also_right:
  transposed-twice:
    weighted: (W @ x.T).T
  single-precision:
    weighted: np.float32(x) @ np.float32(W).T
  loops:
    code: |
      def dense(x, W, b):
          return [[sum(w * v for w, v in zip(row, sample)) + bias for row, bias in zip(W, b)] for sample in x]
