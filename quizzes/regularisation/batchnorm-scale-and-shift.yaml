title:
  en: What γ and β are for
  zh: γ 和 β 有什么用
order: 74
given:
  mean: nonzero(-9, 9)
  deviation: integer(3, 9)
  gamma: pick(0.5, 1.5, 2.5, 3)
  beta: nonzero(-4, 4)
textbook: {mean: 5, deviation: 3, gamma: 1.5, beta: -1}
require:
  - mean != beta and deviation != gamma and abs(mean) != deviation
prompt:
  en: |
    Over a training batch, a feature enters BatchNorm with mean {{ mean }} and
    variance {{ deviation ** 2 }}. The layer outputs $\gamma \hat{x} + \beta$. Ignore $\epsilon$.
  zh: |
    在一个训练批量中，某个特征进入批量归一化时均值为 {{ mean }}，方差为 {{ deviation ** 2 }}。该层输出 $\gamma \hat{x} + \beta$。忽略 $\epsilon$。
steps:
  out_mean:
    ask:
      en: the output's mean when $\gamma = {{ gamma }}$ and $\beta = {{ beta }}$
      zh: $\gamma = {{ gamma }}$、$\beta = {{ beta }}$ 时输出的均值
    value: beta
    how:
      en: $\hat{x}$ has mean 0, so the output's mean is $\beta$.
      zh: $\hat{x}$ 的均值为 0，所以输出的均值是 $\beta$。
  out_variance:
    ask:
      en: the output's variance with those values
      zh: 此时输出的方差
    value: gamma ** 2
    how:
      en: $\hat{x}$ has variance 1, so the output's variance is $\gamma^2$.
      zh: $\hat{x}$ 的方差为 1，所以输出的方差是 $\gamma^2$。
  undo:
    ask:
      en: the pair $[\gamma, \beta]$ that would make the output equal the input
      zh: 使输出等于输入的 $[\gamma, \beta]$
    value: np.array([deviation, mean])
    how:
      en: $x = \sigma \hat{x} + \mu$, so $\gamma = \sigma$ and $\beta = \mu$. The layer can learn to undo its own normalising.
      zh: $x = \sigma \hat{x} + \mu$，所以 $\gamma = \sigma$，$\beta = \mu$。这一层可以学会抵消自己的归一化。
  start:
    ask:
      en: Where do $\gamma$ and $\beta$ usually start?
      zh: $\gamma$ 和 $\beta$ 通常初始化为多少？
    choice:
      one-zero:
        text: $\gamma = 1$, $\beta = 0$
        right: true
      zeros:
        text: $\gamma = 0$, $\beta = 0$
        why:
          en: Then every output would be 0, whatever the input.
          zh: 那样无论输入是什么，输出都是 0。
      zero-one:
        text: $\gamma = 0$, $\beta = 1$
        why:
          en: Then every output would be 1. It is $\gamma$ that multiplies.
          zh: 那样输出恒为 1。做乘法的是 $\gamma$。
      statistics:
        text: $\gamma = \sigma$, $\beta = \mu$
        why:
          en: That would undo the normalising from the start.
          zh: 那样一开始就把归一化抵消了。
arithmetic: true
hints:
  - en: Whatever went in, $\hat{x}$ has mean 0 and variance 1.
    zh: 无论输入如何，$\hat{x}$ 的均值都是 0，方差都是 1。
  - en: Multiplying by $\gamma$ multiplies the standard deviation by $\gamma$. Adding $\beta$ moves only the mean.
    zh: 乘以 $\gamma$ 会使标准差变为 $\gamma$ 倍。加上 $\beta$ 只改变均值。
  - en: To undo the normalising, solve $\hat{x} = (x - \mu) / \sigma$ for x.
    zh: 要抵消归一化，就从 $\hat{x} = (x - \mu) / \sigma$ 中解出 x。
mistakes:
  not-normalised:
    out_mean: gamma * mean + beta
    out_variance: gamma ** 2 * deviation ** 2
    say:
      en: You scaled and shifted the raw feature. It is normalised first.
      zh: 你缩放和平移的是原始特征。它要先经过归一化。
  only-normalised:
    out_mean: "0"
    out_variance: "1"
    say:
      en: Those belong to $\hat{x}$. The scale and shift come after it.
      zh: 这是 $\hat{x}$ 的均值和方差。之后还有缩放和平移。
  gamma-not-squared:
    out_variance: gamma
    say:
      en: $\gamma$ is the output's standard deviation. The variance is its square.
      zh: $\gamma$ 是输出的标准差。方差是它的平方。
  undo-with-variance:
    undo: np.array([deviation ** 2, mean])
    say:
      en: The layer divided by the standard deviation, so that is what $\gamma$ must be.
      zh: 该层除的是标准差，所以 $\gamma$ 应当等于标准差。
  undo-with-identity:
    undo: np.array([1, 0])
    say:
      en: With 1 and 0 the output is $\hat{x}$, not the original input.
      zh: 取 1 和 0 时输出是 $\hat{x}$，而不是原始输入。
  undo-swapped:
    undo: np.array([mean, deviation])
    say:
      en: Those are the wrong way round. $\gamma$ restores the spread, and $\beta$ the mean.
      zh: 两者弄反了。$\gamma$ 恢复标准差，$\beta$ 恢复均值。
