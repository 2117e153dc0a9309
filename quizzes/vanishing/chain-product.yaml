title:
  en: One weight and one slope per layer
  zh: 每层一个权重、一个导数
order: 10
given:
  x: pick(2, 3, -2)
  w: sample([-3, -2, 0.5, 2, 3, 4], 3)
  a: sample([0.1, 0.2, 0.4, 0.5, 0.8, 0.9], 3)
prompt:
  en: |
    A network has three layers of one neuron each: $z_k = w_k a_{k-1} + b_k$ and $a_k = \sigma(z_k)$, where $\sigma$ is the sigmoid.
    Its weights $w_1, w_2, w_3$ are {{ w }}. For the input $a_0 = {{ x }}$, its activations $a_1, a_2, a_3$ are {{ a }}.
  zh: |
    一个网络有三层，每层一个神经元：$z_k = w_k a_{k-1} + b_k$，$a_k = \sigma(z_k)$，其中 $\sigma$ 是 sigmoid。权重 $w_1, w_2, w_3$ 为 {{ w }}。输入 $a_0 = {{ x }}$ 时，激活值 $a_1, a_2, a_3$ 为 {{ a }}。
steps:
  slopes:
    ask:
      en: the three slopes $\sigma'(z_k)$, the first layer first
      zh: 三个导数 $\sigma'(z_k)$，从第一层写起
    value: a * (1 - a)
    how:
      en: A sigmoid whose output is $a$ has the slope $a(1 - a)$.
      zh: 输出为 $a$ 的 sigmoid，其导数是 $a(1 - a)$。
    decimals: exact
  last:
    ask: $\partial a_3 / \partial w_3$
    value: slopes[2] * a[1]
    how: $\sigma'(z_3) a_2 = {{ slopes[2] }} \times {{ a[1] }}$
    decimals: exact
  _carried:
    value: chain_factors(w, slopes)[1]
    how:
      en: Layers 3 and 2 each contribute a slope and a weight, ${{ slopes[2] }} \times {{ w[2] | bracket }} \times {{ slopes[1] }} \times {{ w[1] | bracket }}$.
      zh: 第 3 层和第 2 层各贡献一个导数和一个权重：${{ slopes[2] }} \times {{ w[2] | bracket }} \times {{ slopes[1] }} \times {{ w[1] | bracket }}$。
    figures: 3
  first:
    ask: $\partial a_3 / \partial w_1$
    value: _carried * slopes[0] * x
    how:
      en: Layer 1 contributes its slope and its input, ${{ _carried }} \times {{ slopes[0] }} \times {{ x | bracket }}$.
      zh: 第 1 层贡献它的导数和它的输入：${{ _carried }} \times {{ slopes[0] }} \times {{ x | bracket }}$。
    figures: 3
arithmetic: true
hints:
  - en: You do not need $z$ or the biases. The sigmoid's slope is $a(1 - a)$.
    zh: 你不需要 $z$ 和偏置。sigmoid 的导数是 $a(1 - a)$。
  - $\partial z_k / \partial w_k = a_{k-1}$; $\partial z_k / \partial a_{k-1} = w_k$.
  - $\partial a_3 / \partial w_1 = \sigma'(z_3) \cdot w_3 \cdot \sigma'(z_2) \cdot w_2 \cdot \sigma'(z_1) \cdot a_0$
mistakes:
  largest-slope:
    slopes: np.full(3, 0.25)
    say:
      en: 0.25 is the sigmoid's largest slope, at $a = 0.5$. Elsewhere it is $a(1 - a)$.
      zh: 0.25 是 sigmoid 导数的最大值，在 $a = 0.5$ 处取得。一般情况下是 $a(1 - a)$。
  weight-for-input:
    last: slopes[2] * w[2]
    first: _carried * slopes[0] * w[0]
    say:
      en: You multiplied by the weight itself. The derivative of $wa + b$ with respect to $w$ is the input $a$.
      zh: 你乘的是权重本身。$wa + b$ 对 $w$ 的导数是输入 $a$。
  no-weights:
    _carried: slopes[2] * slopes[1]
    say:
      en: You multiplied only the slopes. Going back through a layer also multiplies by its weight.
      zh: 你只乘了导数。反向经过一层时还要乘以它的权重。
  input-left-out:
    first: _carried * slopes[0]
    say:
      en: That is the derivative for $b_1$. For $w_1$, multiply by the input.
      zh: 这是对 $b_1$ 的导数。对 $w_1$ 求导还要乘以输入。
  first-slope-left-out:
    first: _carried * x
    say:
      en: You left out the first layer's slope. There are three sigmoids on the way.
      zh: 你漏掉了第一层的导数。这条路径上有三个 sigmoid。
