title:
  en: A forward pass with ReLU
  zh: 使用 ReLU 的前向传播
order: 35
given:
  x: nonzero(-3, 3, 2)
  W1: nonzero(-3, 3, 3, 2)
  b1: nonzero(-2, 2, 3)
  W2: nonzero(-2, 2, 2, 3)
  b2: nonzero(-3, 3, 2)
require:
  - (z1 > 0).sum() == 2 and z1.min() < 0 and abs(z1).max() < 10
  - y.min() < 0 < y.max()
prompt:
  en: |
    A network has one hidden layer, with $z_1 = W_1 x + b_1$ and $a_1 = \max(z_1, 0)$, which is ReLU. Its output
    layer has no activation: $y = W_2 a_1 + b_2$. Each row of a matrix holds one neuron's weights.

        W1 = {{ W1 }},  b1 = {{ b1 }}
        W2 = {{ W2 }},  b2 = {{ b2 }}

    Work out both layers for the input $x$ = {{ x }}.
  zh: |
    一个网络有一个隐藏层：$z_1 = W_1 x + b_1$，$a_1 = \max(z_1, 0)$，即 ReLU。输出层没有激活函数：$y = W_2 a_1 + b_2$。矩阵的每一行是一个神经元的权重。

        W1 = {{ W1 }},  b1 = {{ b1 }}
        W2 = {{ W2 }},  b2 = {{ b2 }}

    对输入 $x$ = {{ x }}，算出这两层的结果。
steps:
  z1:
    value: dense(x, W1, b1)
    how:
      en: The first neuron has {{ W1[0] }} · {{ x }} {{ b1[0] | signed }}; the others likewise.
      zh: 第一个神经元是 {{ W1[0] }} · {{ x }} {{ b1[0] | signed }}，其余同理。
  a1:
    value: relu(z1)
    how:
      en: The negative entry becomes 0, and the others stay.
      zh: 负的元素变为 0，其余不变。
  y:
    value: dense(a1, W2, b2)
    how:
      en: The first output is {{ W2[0] }} · {{ a1 }} {{ b2[0] | signed }}. No ReLU follows, so an output may be negative.
      zh: 第一个输出是 {{ W2[0] }} · {{ a1 }} {{ b2[0] | signed }}。后面没有 ReLU，所以输出可以为负。
hints:
  - en: W1 has three rows, so there are three hidden neurons.
    zh: W1 有三行，所以有三个隐藏神经元。
  - en: Add each bias first. Only then replace what is negative with 0.
    zh: 先加偏置，然后再把负数换成 0。
  - en: z1 is {{ z1 }}. Give its ReLU to the output layer, and leave that layer's result as it is.
    zh: z1 是 {{ z1 }}。把它经过 ReLU 后交给输出层，输出层的结果不再处理。
mistakes:
  no-first-bias:
    z1: W1 @ x
    say:
      en: You left out the hidden layer's bias.
      zh: 你漏掉了隐藏层的偏置。
  no-relu:
    a1: z1
    say:
      en: You left out the ReLU. It turns every negative entry into 0.
      zh: 你漏掉了 ReLU。它把每个负数都变成 0。
  absolute-value:
    a1: abs(z1)
    say:
      en: ReLU turns a negative number into 0, not into its size.
      zh: ReLU 把负数变成 0，而不是取绝对值。
  step-function:
    a1: 1 * (z1 > 0)
    say:
      en: That is ReLU's slope. ReLU itself leaves a positive number as it is.
      zh: 这是 ReLU 的导数。ReLU 本身让正数保持不变。
  z-passed-on:
    y: dense(z1, W2, b2)
    say:
      en: You fed z1 to the output layer. It reads a1.
      zh: 你把 z1 传给了输出层。它读取的是 a1。
  no-second-bias:
    y: W2 @ a1
    say:
      en: You left out the output layer's bias.
      zh: 你漏掉了输出层的偏置。
  relu-on-the-output:
    y: relu(dense(a1, W2, b2))
    say:
      en: You applied ReLU to the output. That layer has no activation.
      zh: 你对输出用了 ReLU。这一层没有激活函数。
