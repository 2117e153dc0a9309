title:
  en: BatchNorm in training
  zh: 训练时的批量归一化
order: 72
prompt:
  en: |
    Normalise each feature over the batch, $\hat{x} = (x - \mu) / \sqrt{\sigma^2 + \epsilon}$,
    and return $\gamma \hat{x} + \beta$.

    `x` has one sample per row and one feature per column. `gamma` and `beta` have one entry per feature.
    $\mu$ and $\sigma^2$ are this batch's mean and variance; the variance divides by the number of samples N,
    not by N − 1. Return only the output, with the shape of `x`.
  zh: |
    在批量内对每个特征做归一化，$\hat{x} = (x - \mu) / \sqrt{\sigma^2 + \epsilon}$，并返回 $\gamma \hat{x} + \beta$。

    `x` 每行一个样本，每列一个特征。`gamma` 和 `beta` 对每个特征各有一个元素。$\mu$ 和 $\sigma^2$ 是当前批量的均值和方差；方差除以样本数 N，而不是 N − 1。只返回输出，形状与 `x` 相同。
forbid: [any batch_norm, any BatchNorm1d]
example: batchnorm_forward([[0, 10], [4, 30]], [2, 1], [0, 5], 1e-5)
# Rows are kept apart, since a feature that is nearly constant by chance would magnify float32's rounding.
tolerance: {absolute: 5e-5}
cases:
  a small batch:
    call: batchnorm_forward(uniform(-1.5, 1.5, 3, 2) + shuffled([[-3], [0], [4]]), normal(2), normal(2), 1e-5)
    edges:
      - batchnorm_forward(uniform(-1, 1, 3, 2) + shuffled([[-3], [0], [4]]), [0, normal()], normal(2), 1e-5)
  features on different scales:
    call: x = uniform(-1, 1, 6, 3) + shuffled([[-2], [-1], [0], [0], [1], [2]]); batchnorm_forward(x * [1, 5, 12] + [0, 4, -9], normal(3), normal(3), 1e-5)
    edges:
      - x = uniform(-1, 1, 3, 2) + shuffled([[-3], [0], [4]]); batchnorm_forward(x * [0.03, 300], uniform(1, 2, 2), normal(2), 0)
      - batchnorm_forward([*uniform(-1, 1, 29, 1), [uniform(40, 60)]], uniform(1, 2, 1), normal(1), 1e-5)
  a large eps:
    call: batchnorm_forward(uniform(-2, 2, 4, 3), normal(3), normal(3), decimal(0.1, 0.5, 0.1))
  a constant feature:
    call: x = uniform(-1, 1, 4, 2) + shuffled([[-2], [0], [1], [2]]); batchnorm_forward(x * [0, 3] + [integer(1, 3), 0], normal(2), normal(2), 0.01)
    extreme: true
  as many samples as features:
    call: batchnorm_forward(uniform(-1, 1, 3, 3) + shuffled([[-3], [0], [4]]) + [0, 2, -3], normal(3), normal(3), 1e-5)
    draws: 2
  one sample:
    call: batchnorm_forward(uniform(-2, 2, 1, 3), normal(3), normal(3), 0.1)
    draws: 2
    extreme: true
  one feature:
    call: batchnorm_forward(uniform(-1, 1, 3, 1) + shuffled([[-3], [0], [4]]), normal(1), normal(1), 1e-5)
    draws: 2
    extreme: true
partial: {most: 0.7, near: 0.75}
hints:
  - en: Each column gets its own mean and variance. Which axis runs over the samples?
    zh: 每一列都有自己的均值和方差。哪个轴对应样本？
  - en: '`x.mean(axis=0)` and `x.var(axis=0)` give one value per feature.'
    zh: '`x.mean(axis=0)` 和 `x.var(axis=0)` 对每个特征各给出一个值。'
  - en: Divide `x - mean` by `np.sqrt(var + eps)`, multiply by `gamma` and add `beta`.
    zh: 用 `x - mean` 除以 `np.sqrt(var + eps)`，再乘以 `gamma`，加上 `beta`。
mistakes:
  whole-array:
    mean: x.mean()
    variance: x.var()
    say:
      en: You use one mean and variance for the whole array. Each feature needs its own.
      zh: 你对整个数组只用了一个均值和方差。每个特征都要有自己的。
  across-features:
    mean: x.mean(axis=1, keepdims=True)
    variance: x.var(axis=1, keepdims=True)
    or:
      - mean: x.mean(axis=1)
        variance: x.var(axis=1)
    say:
      en: You take each sample's statistics across its features, as LayerNorm does. Use axis 0.
      zh: 你像 LayerNorm 那样，在每个样本的各特征之间求统计量。应当沿轴 0 计算。
  unbiased-variance:
    variance: x.var(axis=0) * len(x) / (len(x) - 1)
    credit: 0.75
    say:
      en: Your variance divides by N − 1. BatchNorm normalises with the one that divides by N.
      zh: 你的方差除以了 N − 1。批量归一化用的是除以 N 的方差。
  root-of-deviation:
    variance: x.std(axis=0)
    say:
      en: You take the root of the standard deviation. The root goes on the variance.
      zh: 你对标准差又开了根号。应当对方差开根号。
  divides-by-variance:
    spread: variance + eps
    say:
      en: You divide by the variance. Divide by its square root.
      zh: 你除以了方差。应当除以它的平方根。
  no-eps:
    spread: np.sqrt(variance)
    credit: 0.25
    say:
      en: Your result does not depend on `eps`, so a constant feature gives 0/0. Add it to the variance.
      zh: 你的结果与 `eps` 无关，取值恒定的特征会得到 0/0。请把它加到方差上。
  eps-outside-root:
    spread: np.sqrt(variance) + eps
    credit: 0.75
    say:
      en: '`eps` goes under the root, with the variance.'
      zh: '`eps` 应当和方差一起放在根号里面。'
  fixed-eps:
    eps: 1e-5
    credit: 0.75
    say:
      en: Your result does not change with `eps`. Add the value that is passed in to the variance.
      zh: 你的结果不随 `eps` 变化。请把传入的值加到方差上。
  not-centred:
    normalised: x / spread
    say:
      en: Your output is not centred. Check that you divide `x - mean` by the spread, and not `x` itself.
      zh: 你的输出没有中心化。检查除以标准差的是不是 `x - mean`，而不是 `x` 本身。
  no-scale-or-shift:
    return: normalised
    credit: 0.25
    say:
      en: You return $\hat{x}$. Scale it by `gamma` and shift it by `beta`.
      zh: 你返回的是 $\hat{x}$。还要乘以 `gamma`，再加上 `beta`。
  shift-before-scale:
    return: gamma * (normalised + beta)
    say:
      en: Scale by `gamma` first, and then add `beta`.
      zh: 应当先乘以 `gamma`，再加 `beta`。
  variance-pooled:
    variance: x.var()
    or:
      - variance: ((x - mean) ** 2).mean()
      - variance: ((x - mean) ** 2).sum() / len(x)
    say:
      en: You use one variance for all the features. Take it along axis 0, so that each has its own.
      zh: 你对所有特征只用了一个方差。要沿轴 0 计算，让每个特征都有自己的方差。
  mean-pooled:
    mean: x.mean()
    say:
      en: You use one mean for all the features. Take it along axis 0, so that each has its own.
      zh: 你对所有特征只用了一个均值。要沿轴 0 计算，让每个特征都有自己的均值。
  variance-not-centred:
    variance: (x ** 2).mean(axis=0)
    say:
      en: Your variance is the mean of the squares. Subtract the mean before squaring.
      zh: 你的方差是平方的平均值。平方之前要先减去均值。
  variance-summed:
    variance: ((x - mean) ** 2).sum(axis=0)
    say:
      en: Your variance is a sum of squares. Divide it by the number of samples.
      zh: 你的方差只是平方和，还要除以样本数。
  variance-squared:
    spread: np.sqrt(variance ** 2 + eps)
    say:
      en: You square the variance. It is already $\sigma^2$.
      zh: 你把方差又平方了一次。它本身就是 $\sigma^2$。
  lost-brackets:
    normalised: x - mean / spread
    say:
      en: You divide only the mean. Put the subtraction in brackets.
      zh: 你只把均值做了除法。要给减法加上括号。
  no-shift:
    beta: 0
    credit: 0.25
    say:
      en: You scale by `gamma` but never add `beta`.
      zh: 你乘了 `gamma`，却没有加 `beta`。
  scale-and-shift-exchanged:
    return: beta * normalised + gamma
    say:
      en: You exchanged `gamma` and `beta`. `gamma` multiplies, and `beta` is added.
      zh: 你把 `gamma` 和 `beta` 弄反了。应当乘以 `gamma`，加上 `beta`。
  squared-after-averaging:
    variance: (x - mean).mean(axis=0) ** 2
    say:
      en: Your variance is always 0. Check that you square the deviations before you average them, and that you average over all the samples.
      zh: 你的方差总是 0。检查是否先把偏差平方再取平均，以及是否对所有样本取了平均。
  variance-carried-over:
    variance: np.cumsum(x.var(axis=0))
    or:
      - variance: np.tril((1 / len(x)) ** np.subtract.outer(*[np.arange(x.shape[1])] * 2)) @ x.var(axis=0)
    say:
      en: Each feature's variance includes some from the features before it. Check that your running sum starts from 0 for every feature.
      zh: 每个特征的方差都混入了前面特征的方差。检查累加值是否对每个特征都从 0 开始。
also_right:
  mean-of-squares:
    variance: ((x - mean) ** 2).sum(axis=0) / len(x)
  guarded:
    spread: np.sqrt(variance + eps) + 1e-7
  single-precision:
    x: x.astype(np.float32)
  single-precision-folded:
    code: |
      def batchnorm_forward(x, gamma, beta, eps):
          x, gamma, beta = (each.astype(np.float32) for each in (x, gamma, beta))
          mean = x.mean(axis=0)
          scale = gamma / np.sqrt((x * x).mean(axis=0) - mean * mean + eps)
          return x * scale + (beta - mean * scale)
