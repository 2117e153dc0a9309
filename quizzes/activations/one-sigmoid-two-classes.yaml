title:
  en: One sigmoid for two classes
  zh: 一个 sigmoid 处理两个类别
order: 130
given:
  z1: decimal(0.5, 3, 0.5)
  z2: pick(-2, -1.5, -1, -0.5, 0.5, 1, 1.5, 2)
textbook: {z1: 2, z2: 0.5}
require:
  - abs(z1) != abs(z2)
prompt:
  en: A classifier with two classes has the logits $z_1 = {{ z1 }}$ and $z_2 = {{ z2 }}$.
  zh: 一个二分类器的 logit 为 $z_1 = {{ z1 }}$ 和 $z_2 = {{ z2 }}$。
steps:
  _sigmoids:
    value: sigmoid(np.array([z1, z2]))
    how:
      en: Apply $1 / (1 + e^{-z})$ to each logit.
      zh: 对每个 logit 计算 $1 / (1 + e^{-z})$。
  total:
    ask:
      en: the sum of the two outputs, if each logit goes through a sigmoid of its own
      zh: 两个 logit 各自经过一个 sigmoid 后，两个输出之和
    value: _sigmoids.sum()
    how:
      en: Add them. Nothing makes separate sigmoids sum to 1.
      zh: 把它们相加。独立的 sigmoid 之和没有理由等于 1。
  _exps:
    value: exp(np.array([z1, z2]))
    how:
      en: For softmax, exponentiate both logits.
      zh: 求 softmax 时，先对两个 logit 求指数。
  p1:
    ask:
      en: the probability of class 1 under softmax
      zh: 使用 softmax 时类别 1 的概率
    value: _exps[0] / _exps.sum()
    how:
      en: Divide the first by their sum.
      zh: 用第一个除以两者之和。
    arithmetic: true
  logit:
    ask:
      en: the single logit $t$ for which $\sigma(t)$ is exactly that probability
      zh: 使 $\sigma(t)$ 恰好等于该概率的单个 logit $t$
    value: z1 - z2
    decimals: 1
    how:
      en: Divide the top and the bottom by $e^{z_1}$ to get $1 / (1 + e^{-(z_1 - z_2)})$. So $t = z_1 - z_2$.
      zh: 分子分母同除以 $e^{z_1}$，得 $1 / (1 + e^{-(z_1 - z_2)})$，所以 $t = z_1 - z_2$。
    arithmetic: true
decimals: 3
hints:
  - en: A sigmoid sees only its own logit. Softmax sees both.
    zh: sigmoid 只看自己的 logit，softmax 则同时看两个。
  - en: Write $e^{z_1} / (e^{z_1} + e^{z_2})$, and divide the top and the bottom by $e^{z_1}$.
    zh: 写出 $e^{z_1} / (e^{z_1} + e^{z_2})$，再把分子分母同除以 $e^{z_1}$。
  - en: Compare $1 / (1 + e^{z_2 - z_1})$ with $1 / (1 + e^{-t})$.
    zh: 比较 $1 / (1 + e^{z_2 - z_1})$ 和 $1 / (1 + e^{-t})$。
mistakes:
  sums-to-one:
    total: 1
    say:
      en: Softmax outputs sum to 1, but separate sigmoids need not. Work out each one.
      zh: Softmax 的输出之和为 1，独立的 sigmoid 却不一定。请分别计算。
  sigmoid-of-sum:
    total: sigmoid(z1 + z2)
    say:
      en: You took the sigmoid of the sum. Apply it to each logit, then add.
      zh: 你求的是和的 sigmoid。应对每个 logit 分别求，再相加。
  own-sigmoid:
    p1: _sigmoids[0]
    say:
      en: That is $\sigma(z_1)$, which ignores the other logit.
      zh: 这是 $\sigma(z_1)$，没有考虑另一个 logit。
  sigmoids-normalised:
    p1: _sigmoids[0] / _sigmoids.sum()
    say:
      en: You divided the sigmoids by their sum. Softmax does that to the exponentials.
      zh: 你把 sigmoid 值除以了它们的和。Softmax 归一化的是指数值。
  other-class:
    logit: z2 - z1
    say:
      en: That logit gives the probability of class 2.
      zh: 这个 logit 给出的是类别 2 的概率。
  first-logit:
    logit: z1
    say:
      en: $z_1$ alone would do only if $z_2$ were 0.
      zh: 只有 $z_2$ 为 0 时，才能单用 $z_1$。
