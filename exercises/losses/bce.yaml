title:
  en: Binary cross-entropy
  zh: 二元交叉熵
order: 30
prompt:
  en: |
    Return the mean over samples of $-[y \ln p + (1 - y) \ln(1 - p)]$, as one number.

    `y` is a vector of labels, each 0 or 1. `p` is a vector of the same length: the predicted probability
    that each label is 1.

    A perfect prediction, of exactly 0 or 1, should cost about 0. As $\ln 0$ would turn that into NaN, guard
    the logarithms with a tiny number such as `1e-12`.
  zh: |
    返回 $-[y \ln p + (1 - y) \ln(1 - p)]$ 在所有样本上的均值，结果是一个数。

    `y` 是标签向量，每个标签为 0 或 1。`p` 是等长的向量，表示每个标签为 1 的预测概率。

    预测恰好为 0 或 1 且完全正确时，损失应当约等于 0。但 $\ln 0$ 会使结果变成 NaN，所以请用 `1e-12` 这样极小的数来保护对数。
forbid: [any binary_cross_entropy, any BCELoss, any log_loss]
example: bce([1, 0], [0.8, 0.4])
cases:
  labels of 1: bce([1, 1], uniform(0.05, 0.95, 2))
  labels of 0: bce([0, 0, 0], uniform(0.05, 0.95, 3))
  both labels:
    call: bce(bits(6), uniform(0.02, 0.98, 6))
    edges:
      - bce([pick(0, 1)], uniform(0.05, 0.95, 1))
      - bce(np.arange(70) % 2, np.linspace(0.5, uniform(0.9, 0.98), 70))
  perfect predictions:
    call: bce([1, 0, 1, 0], [1, 0, uniform(0.1, 0.9), uniform(0.1, 0.9)])
    extreme: true
  confidently wrong:
    call: bce([1, 0], uniform(0.003, 0.009, 2) * [1, -1] + [0, 1])
    edges:
      - bce(np.ones(6), [uniform(0.0006, 0.0008), *uniform(0.005, 0.009, 5)])
  nothing but perfect predictions:
    call: y = bits(4); bce(y, y)
    extreme: true
    tolerance: {relative: 0, absolute: 3e-6}
partial: {most: 0.7, near: 0.75}
hints:
  - en: For each sample, only one of the two terms is not zero. Which one?
    zh: 对每个样本，两项中只有一项不为零。是哪一项？
  - en: $\ln 0$ is $-\infty$, and $0 \times \infty$ is NaN. Keep `p` away from exactly 0 and 1.
    zh: $\ln 0$ 是 $-\infty$，而 $0 \times \infty$ 是 NaN。不要让 `p` 恰好等于 0 或 1。
  - en: Clip `p` to `[1e-12, 1 - 1e-12]`, apply the formula to the whole vectors, then take the mean.
    zh: 把 `p` 截断到 `[1e-12, 1 - 1e-12]`，对整个向量套用公式，再取均值。
mistakes:
  summed:
    return: losses.sum()
    credit: 0.75
    say:
      en: You sum over the samples. The loss is their mean.
      zh: 你对样本求了和。损失是它们的均值。
  not-reduced:
    return: losses
    credit: 0.25
    say:
      en: You return each sample's loss. Return their mean, as one number.
      zh: 你返回的是每个样本的损失。应返回它们的均值，结果是一个数。
  no-minus:
    losses: if_one + if_zero
    credit: 0.25
    say:
      en: Your loss has the wrong sign. The logarithms are negative, so check that you negate them exactly once.
      zh: 你的损失符号反了。这些对数是负的，请检查是否恰好取了一次负号。
  minus-on-first-term:
    losses: -if_one + if_zero
    say:
      en: The term for label 0 has the wrong sign. Check that the two terms are added, and that the minus sign covers both.
      zh: 标签 0 对应的那一项符号反了。请检查两项是否相加，以及负号是否作用于两项。
  first-term-only:
    if_zero: 0 * y
    say:
      en: Samples with label 0 cost you nothing. They need the term $(1 - y) \ln(1 - p)$.
      zh: 标签为 0 的样本没有产生任何损失。它们需要 $(1 - y) \ln(1 - p)$ 这一项。
  terms-exchanged:
    if_one: y * np.log(1 - safe)
    if_zero: (1 - y) * np.log(safe)
    say:
      en: The terms are exchanged. Label 1 goes with $\ln p$, and label 0 with $\ln(1 - p)$.
      zh: 两项弄反了。标签 1 对应 $\ln p$，标签 0 对应 $\ln(1 - p)$。
  added-not-multiplied:
    if_zero: (1 - y) + np.log(1 - safe)
    say:
      en: $(1 - y)$ multiplies its logarithm. You add it.
      zh: $(1 - y)$ 应与它的对数相乘，你却把它们相加了。
  base-10:
    if_one: y * np.log10(safe)
    if_zero: (1 - y) * np.log10(1 - safe)
    credit: 0.75
    say:
      en: You used base-10 logarithms. Use the natural one, `np.log`.
      zh: 你用了以 10 为底的对数。请用自然对数 `np.log`。
  base-2:
    if_one: y * np.log2(safe)
    if_zero: (1 - y) * np.log2(1 - safe)
    credit: 0.75
    say:
      en: You used base-2 logarithms. Use the natural one, `np.log`.
      zh: 你用了以 2 为底的对数。请用自然对数 `np.log`。
  no-guard:
    safe: p
    say:
      en: A perfect prediction makes you take $\ln 0$, so keep both `p` and `1 - p` above 0. If you have a guard, check that its result is used, that it covers both ends, and that `1 - eps` does not round to 1.
      zh: 完全正确的预测会让你去算 $\ln 0$，请让 `p` 和 `1 - p` 都大于 0。如果已有保护措施，请检查它的结果是否被用上、是否两端都保护了，以及 `1 - eps` 是否被舍入成了 1。
  guard-is-exp-minus-6:
    if_one: y * np.log(p + np.exp(-6))
    if_zero: (1 - y) * np.log(1 - p + np.exp(-6))
    credit: 0.25
    say:
      en: Your guard is $e^{-6} \approx 0.0025$. In Python, `1e-6` means $10^{-6}$.
      zh: 你的保护项是 $e^{-6} \approx 0.0025$。在 Python 中，`1e-6` 表示 $10^{-6}$。
  every-pair:
    y: y[:, None]
    say:
      en: A column meets a flat vector, so every label is paired with every prediction. Keep both flat.
      zh: 列向量与一维向量相乘，于是每个标签都与每个预测配了对。请让两者都保持一维。
  weighted-by-prediction:
    if_zero: (1 - p) * np.log(1 - safe)
    or:
      - if_one: p * np.log(safe)
        if_zero: (1 - p) * np.log(1 - safe)
    say:
      en: You multiply a logarithm by the prediction. The weights come from the label, and are $y$ and $1 - y$.
      zh: 你用预测值去乘对数。权重应来自标签，即 $y$ 和 $1 - y$。
  arguments-exchanged:
    losses: -(p * np.log(y + 1e-12) + (1 - p) * np.log(1 - y + 1e-12))
    or:
      - losses: -(p * np.log(y + 1e-15) + (1 - p) * np.log(1 - y + 1e-15))
      - losses: -(p * np.log(y + 1e-7) + (1 - p) * np.log(1 - y + 1e-7))
    say:
      en: You take logarithms of the labels. The labels `y` come first, and the logarithms are of `p`.
      zh: 你对标签取了对数。第一个参数是标签 `y`，而取对数的应是 `p`。
  one-outside-log:
    if_zero: (1 - y) * (1 - np.log(safe))
    say:
      en: 'You compute $1 - \ln p$. The subtraction goes inside: $\ln(1 - p)$.'
      zh: 你算的是 $1 - \ln p$。减法应当放在里面：$\ln(1 - p)$。
  brackets-lost:
    if_zero: 1 - y * np.log(1 - safe)
    say:
      en: You compute `1 - y * np.log(1 - p)`. Put brackets round `1 - y`.
      zh: 你算的是 `1 - y * np.log(1 - p)`。请给 `1 - y` 加上括号。
  last-sample-only:
    return: losses[-1] / len(y)
    say:
      en: Only the last sample counts. Check that you add with `+=` inside the loop, and do not reset the total there.
      zh: 只有最后一个样本起了作用。请检查是否在循环内用 `+=` 累加，以及总和是否在循环内被重置了。
  guard-too-large:
    safe: np.clip(p, 1e-3, 1 - 1e-3)
    or:
      - safe: np.clip(p, 1e-5, 1 - 1e-5)
      - safe: np.clip(p, 1e-4, 1 - 1e-4)
      - losses: -np.log(np.maximum(np.where(y, p, 1 - p), 1e-3))
      - losses: -np.log(np.where(y, p, 1 - p) + 1e-4)
    credit: 0.75
    say:
      en: Your guard is large enough to change the loss. Use a tiny one, such as `1e-12`.
      zh: 你的保护常数太大，改变了损失。请用 `1e-12` 这样极小的数。
  perfect-ones-dropped:
    safe: p
    return: np.nanmean(losses)
    say:
      en: Perfect predictions are left out of your mean, as by `np.nanmean` or a filter. They cost 0, but still count as samples.
      zh: 完全正确的预测没有计入你的均值，用 `np.nanmean` 或把它们筛掉就会这样。它们的损失是 0，但仍要算作样本。
also_right:
  single-precision:
    safe: np.clip(p.astype(np.float32), 1e-7, 1 - 1e-7)
  loops:
    return: -sum(math.log(q if label else 1 - q) for label, q in zip(y, p)) / len(y)
  added-guard:
    if_one: y * np.log(p + 1e-7)
    if_zero: (1 - y) * np.log(1 - p + 1e-7)
  true-class-probability:
    return: -np.log(np.where(y == 1, p, 1 - p)).mean()
