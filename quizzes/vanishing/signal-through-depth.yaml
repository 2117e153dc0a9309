title:
  en: What a poor start does to the signal
  zh: 不当的初始化如何影响信号
order: 55
given:
  width: pick(40, 50, 80, 100, 150, 300, 400)
  deviation: pick(0.05, 0.1, 0.2)
  depth: pick(6, 8, 10, 12)
require:
  - 0.1 <= width * deviation ** 2 / 2 <= 4 and abs(width * deviation ** 2 / 2 - 1) > 0.2
prompt:
  en: |
    A network has {{ depth }} ReLU layers, each with {{ width }} inputs and {{ width }} neurons. Its biases are 0. Its
    weights are independent normal draws with mean 0 and standard deviation {{ deviation }}.

    On average, a weighted sum of $n$ inputs multiplies the signal's mean square by $n$ times
    the weights' variance. ReLU then sets the negative half of the values to 0.
  zh: |
    一个网络有 {{ depth }} 个 ReLU 层，每层有 {{ width }} 个输入和 {{ width }} 个神经元，偏置为 0。权重独立地取自均值为 0、标准差为 {{ deviation }} 的正态分布。

    平均而言，对 $n$ 个输入加权求和，会使信号的均方值乘以“$n$ × 权重的方差”。随后 ReLU 把为负的那一半数值置为 0。
steps:
  factor:
    ask:
      en: what one layer, with its ReLU, multiplies the mean square by
      zh: 每经过一层（含 ReLU），均方值变为原来的多少倍
    value: width * deviation ** 2 / 2
    how:
      en: ReLU keeps half of the mean square, so it is ${{ width }} \times {{ deviation }}^2 / 2$.
      zh: ReLU 保留一半的均方值，所以是 ${{ width }} \times {{ deviation }}^2 / 2$。
    decimals: exact
  overall:
    ask:
      en: what all the layers together multiply it by
      zh: 经过所有层后，均方值变为最初的多少倍
    value: factor ** depth
    how: ${{ factor }}^{ {{ depth }} }$
    figures: 2
  _variance:
    value: 2 / width
    how:
      en: A factor of 1 needs He's variance, $2 / {{ width }}$.
      zh: 要使因子为 1，需要 He 初始化的方差 $2 / {{ width }}$。
    figures: 3
  steady:
    ask:
      en: the standard deviation of the weights that would keep the mean square steady
      zh: 要使均方值保持不变，权重的标准差应为多少
    value: sqrt(_variance)
    how:
      en: Take the root of that variance.
      zh: 对该方差开平方根。
    figures: 2
arithmetic: true
hints:
  - en: The variance is the square of the standard deviation.
    zh: 方差是标准差的平方。
  - en: The sums are symmetric about 0, so ReLU halves their mean square. The layers' factors multiply.
    zh: 加权和关于 0 对称，所以 ReLU 使其均方值减半。各层的因子相乘。
  - en: One layer gives ${{ width }} s^2 / 2$ for a standard deviation $s$. For the last part, set that to 1.
    zh: 标准差为 $s$ 时，一层的因子是 ${{ width }} s^2 / 2$。最后一问令它等于 1 即可。
mistakes:
  relu-ignored:
    factor: width * deviation ** 2
    _variance: 1 / width
    say:
      en: You left out ReLU, which halves the mean square in every layer.
      zh: 你漏掉了 ReLU，它在每一层都使均方值减半。
  deviation-as-variance:
    factor: width * deviation / 2
    say:
      en: '{{ deviation }} is the standard deviation. Square it to get the variance.'
      zh: '{{ deviation }} 是标准差，平方之后才是方差。'
  factors-added:
    overall: factor * depth
    say:
      en: The layers' factors multiply, so raise one layer's factor to the power {{ depth }}.
      zh: 各层的因子是相乘的，所以应取单层因子的 {{ depth }} 次方。
  no-root:
    steady: _variance
    say:
      en: That is the variance. Take its root.
      zh: 这是方差，还要开平方根。
