title:
  en: What the ReLU changes
  zh: ReLU 改变了什么
order: 44
symbols: [x]
given:
  w1: integer(2, 5)
  w2: integer(-5, -2)
  v1: integer(2, 4)
  v2: integer(2, 4)
textbook: {w1: 2, w2: -3, v1: 4, v2: 2}
require:
  - v1 * w1 + v2 * w2 != 0
prompt:
  en: |
    A network has one input $x$, two hidden ReLU neurons and a linear output, with no biases. The
    hidden neurons have the weights {{ w1 }} and {{ w2 }}, and output $h_1$ and $h_2$. The
    network's output is $y = {{ v1 }}h_1 + {{ v2 }}h_2$.

    Give formulas in $x$ that hold for negative $x$ as well as positive. You may use max(…, …),
    relu(…), abs(…) and step(…), which is 1 for a positive argument and 0 for a negative one.
  zh: |
    一个网络有一个输入 $x$、两个隐藏的 ReLU 神经元和一个线性输出，没有偏置。两个隐藏神经元的权重分别为 {{ w1 }} 和 {{ w2 }}，输出为 $h_1$ 和 $h_2$。网络的输出是 $y = {{ v1 }}h_1 + {{ v2 }}h_2$。

    请写出关于 $x$ 的公式，要求对正的和负的 $x$ 都成立。可以使用 max(…, …)、relu(…)、abs(…) 和 step(…)；step 在自变量为正时取 1，为负时取 0。
steps:
  h1:
    ask: $h_1$
    formula: relu(w1 * x)
    how:
      en: Multiply by the weight, then apply ReLU. This neuron is active for $x > 0$.
      zh: 先乘以权重，再用 ReLU。这个神经元在 $x > 0$ 时激活。
  _h2:
    formula: relu(w2 * x)
    how:
      en: The second weight is negative, so this neuron is active for $x < 0$.
      zh: 第二个权重为负，所以这个神经元在 $x < 0$ 时激活。
  y:
    ask: $y$
    formula: v1 * h1 + v2 * _h2
    how:
      en: Weight the two outputs and add them. The graph is a V.
      zh: 把两个输出加权相加，图像呈 V 形。
  slope:
    ask:
      en: $dy/dx$, for $x \ne 0$
      zh: $x \ne 0$ 时的 $dy/dx$
    formula: v1 * w1 * step(x) + v2 * w2 * step(-x)
    how:
      en: 'On each side, only the active neuron passes a slope: the product of its two weights.'
      zh: 在每一侧，只有激活的神经元贡献斜率，即它前后两个权重的乘积。
  y_linear:
    ask:
      en: $y$ if both ReLUs were replaced by the identity
      zh: 把两个 ReLU 都换成恒等函数后的 $y$
    formula: (v1 * w1 + v2 * w2) * x
    how:
      en: ${{ v1 }} \times {{ w1 }}x + {{ v2 }} \times ({{ w2 }}x)$ collapses to one straight line.
      zh: ${{ v1 }} \times {{ w1 }}x + {{ v2 }} \times ({{ w2 }}x)$ 合并成了一条直线。
hints:
  - en: Try $x = 1$ and $x = -1$. Which neuron is active each time?
    zh: 试一试 $x = 1$ 和 $x = -1$，每次是哪个神经元激活？
  - en: ReLU comes after the weight, so $h_2 = \max(0, {{ w2 }}x)$.
    zh: ReLU 在乘以权重之后才起作用，所以 $h_2 = \max(0, {{ w2 }}x)$。
  - en: |
      Find the slope on each side of 0. Multiply the right-hand one by step(x) and the left-hand
      one by step(-x), and add.
    zh: 分别求出 0 两侧的斜率，右侧的乘以 step(x)，左侧的乘以 step(-x)，再相加。
mistakes:
  identity-for-relu:
    h1: w1 * x
    say:
      en: 'Your $h_1$ is right only for positive $x$. ReLU is not the identity: it gives 0 for a negative input.'
      zh: 你的 $h_1$ 只在 $x$ 为正时正确。ReLU 不是恒等函数：输入为负时它输出 0。
  step-for-relu:
    h1: step(x)
    say:
      en: ReLU keeps a positive input's value. It does not turn it into 1.
      zh: ReLU 保留正输入的值，而不是把它变成 1。
  relu-before-weight:
    _h2: w2 * relu(x)
    say:
      en: |
        You took the negative weight outside the ReLU. $\max(0, {{ w2 }}x)$ is never negative, and
        is active for $x < 0$.
      zh: 你把负权重提到了 ReLU 外面。$\max(0, {{ w2 }}x)$ 不会为负，并且在 $x < 0$ 时激活。
  second-never-fires:
    _h2: 0 * x
    say:
      en: You left out the second neuron. Its negative weight makes it active when $x$ is negative.
      zh: 你漏掉了第二个神经元。它的权重为负，所以在 $x$ 为负时激活。
  relus-dropped:
    y: (v1 * w1 + v2 * w2) * x
    say:
      en: Your $y$ is a straight line, as if there were no ReLUs. Only one neuron is active at a time.
      zh: 你的 $y$ 是一条直线，就像没有 ReLU 一样。任何时候都只有一个神经元激活。
  weights-added:
    y_linear: (v1 + w1 + v2 + w2) * x
    say:
      en: You add the weights along each path. They multiply, and only the two paths are added.
      zh: 你把每条路径上的权重相加了。同一路径上的权重应当相乘，只有两条路径之间才相加。
  both-slopes-everywhere:
    slope: v1 * w1 + v2 * w2
    say:
      en: That is the slope with the identity. A ReLU passes a slope only where it is active.
      zh: 这是使用恒等函数时的斜率。ReLU 只在激活时才传递斜率。
  left-slope-positive:
    slope: v1 * w1 * step(x) - v2 * w2 * step(-x)
    say:
      en: To the left of 0, $y$ is positive but falling, so its slope is negative.
      zh: 在 0 的左侧，$y$ 为正但在递减，所以斜率为负。
  left-slope-missing:
    slope: v1 * w1 * step(x)
    say:
      en: Your slope is 0 for negative $x$, but the second neuron is active there.
      zh: 你的斜率在 $x$ 为负时是 0，但第二个神经元在那里是激活的。
