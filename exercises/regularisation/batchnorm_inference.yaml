title:
  en: BatchNorm at test time
  zh: 测试时的批量归一化
order: 84
prompt:
  en: |
    Return the output of a trained BatchNorm layer at test time, with the shape of `x`.
    The formula is still $\gamma (x - \mu) / \sqrt{\sigma^2 + \epsilon} + \beta$, but a sample's
    output must no longer depend on the others in its batch.

    `x` has one sample per row, and may have just one row. `gamma`, `beta`, and the `running_mean` and
    `running_var` stored in training have one entry per feature.
  zh: |
    返回训练好的批量归一化层在测试时的输出，形状与 `x` 相同。公式仍是 $\gamma (x - \mu) / \sqrt{\sigma^2 + \epsilon} + \beta$，但一个样本的输出不能再依赖同一批量里的其他样本。

    `x` 每行一个样本，可能只有一行。`gamma`、`beta` 以及训练时保存的 `running_mean` 和 `running_var` 对每个特征各有一个元素。
forbid: [any batch_norm, any BatchNorm1d]
example: batchnorm_inference([[6, 10]], [2, 1], [0, 5], [2, 20], [4, 100], 1e-5)
tolerance: {absolute: 5e-5}
cases:
  a batch:
    call: batchnorm_inference(3 * normal(4, 3), normal(3), normal(3), normal(3), uniform(1.5, 9, 3), 1e-5)
    edges:
      - batchnorm_inference(uniform(200, 600, 3, 1), uniform(1, 2, 1), normal(1), normal(1), uniform(0.01, 0.02, 1), 0)
      - batchnorm_inference(3 * normal(4, 2), normal(2), normal(2), [0, 0], [1, 1], 1e-5)
      - batchnorm_inference(3 * normal(70, 2), [0, normal()], normal(2), normal(2), uniform(1.5, 9, 2), 1e-5)
  one sample: batchnorm_inference(3 * normal(1, 3), normal(3), normal(3), normal(3), uniform(1.5, 9, 3), 1e-5)
  a large eps: batchnorm_inference(normal(3, 2), normal(2), normal(2), normal(2), uniform(0.2, 0.8, 2), decimal(0.1, 0.5, 0.1))
  a feature that never varied:
    call: batchnorm_inference(normal(3, 2), normal(2), normal(2), normal(2), [0, uniform(1.5, 4)], 0.01)
    extreme: true
    edges:
      - batchnorm_inference(uniform(1, 3, 3, 2), uniform(1, 2, 2), normal(2), -uniform(1, 2, 2), [0, 0], 0.01)
  as many samples as features:
    call: batchnorm_inference(3 * normal(3, 3), normal(3), normal(3), normal(3), uniform(1.5, 9, 3), 1e-5)
    draws: 2
partial: {most: 0.7, near: 0.75}
hints:
  - en: What would a batch's own mean do to a batch of one sample?
    zh: 如果批量里只有一个样本，减去批量自己的均值会得到什么？
  - en: Take no statistics from `x` at all. The stored ones stand in for $\mu$ and $\sigma^2$.
    zh: 完全不要从 `x` 计算统计量。用保存的统计量代替 $\mu$ 和 $\sigma^2$。
  - en: Divide `x - running_mean` by `np.sqrt(running_var + eps)`, multiply by `gamma` and add `beta`.
    zh: 用 `x - running_mean` 除以 `np.sqrt(running_var + eps)`，再乘以 `gamma`，加上 `beta`。
mistakes:
  batch-mean:
    running_mean: x.mean(axis=0)
    say:
      en: You subtract this batch's own mean, so a lone sample always comes out as `beta`. Use `running_mean`.
      zh: 你减的是当前批量自己的均值，单个样本的输出就总是 `beta`。应当用 `running_mean`。
  batch-variance:
    running_var: x.var(axis=0)
    say:
      en: You use this batch's own variance. Use `running_var`.
      zh: 你用的是当前批量自己的方差。应当用 `running_var`。
  still-updating:
    running_mean: 0.9 * running_mean + 0.1 * x.mean(axis=0)
    running_var: 0.9 * running_var + 0.1 * x.var(axis=0)
    say:
      en: You blend this batch into the running statistics. At test time they are frozen.
      zh: 你把当前批量混进了滑动统计量。测试时它们应保持不变。
  rescaled-by-batch-size:
    running_var: running_var * len(x) / (len(x) - 1)
    credit: 0.75
    say:
      en: You multiply the stored variance by N / (N − 1). The size of a test batch should play no part.
      zh: 你把保存的方差乘了 N / (N − 1)。测试批量的大小不应影响结果。
  divides-by-variance:
    spread: running_var + eps
    say:
      en: You divide by the variance. Divide by its square root.
      zh: 你除以了方差。应当除以它的平方根。
  no-eps:
    spread: np.sqrt(running_var)
    credit: 0.25
    say:
      en: Your result does not depend on `eps`, so a stored variance of 0 makes you divide by 0.
      zh: 你的结果与 `eps` 无关，保存的方差为 0 时就会除以 0。
  eps-outside-root:
    spread: np.sqrt(running_var) + eps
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
  no-scale-or-shift:
    return: normalised
    credit: 0.25
    say:
      en: You return $\hat{x}$. `gamma` and `beta` apply at test time too.
      zh: 你返回的是 $\hat{x}$。测试时同样要用 `gamma` 和 `beta`。
  shift-before-scale:
    return: gamma * (normalised + beta)
    say:
      en: Scale by `gamma` first, and then add `beta`.
      zh: 应当先乘以 `gamma`，再加 `beta`。
  variance-squared:
    spread: np.sqrt(running_var ** 2 + eps)
    say:
      en: You square `running_var`. It is already $\sigma^2$.
      zh: 你把 `running_var` 又平方了一次。它本身就是 $\sigma^2$。
  lost-brackets:
    normalised: x - running_mean / spread
    or:
      - return: gamma * x - running_mean / spread + beta
    say:
      en: You divide only the mean. Put the subtraction in brackets.
      zh: 你只把均值做了除法。要给减法加上括号。
  not-centred:
    centred: x
    say:
      en: '`running_mean` has no effect on your result. Check that you subtract it, and go on with the difference, not `x` itself.'
      zh: '`running_mean` 对你的结果没有影响。请检查是否减去了它，以及之后用的是不是这个差，而不是 `x` 本身。'
  mean-added:
    centred: x + running_mean
    say:
      en: You add `running_mean`. Subtract it.
      zh: 你加上了 `running_mean`。应当减去它。
  no-shift:
    beta: 0
    credit: 0.25
    say:
      en: You scale by `gamma` but never add `beta`.
      zh: 你乘了 `gamma`，却没有加 `beta`。
  no-scale:
    gamma: 1
    credit: 0.25
    say:
      en: You add `beta` but never scale by `gamma`.
      zh: 你加了 `beta`，却没有乘 `gamma`。
  scale-and-shift-exchanged:
    return: beta * normalised + gamma
    say:
      en: You exchanged `gamma` and `beta`. `gamma` multiplies, and `beta` is added.
      zh: 你把 `gamma` 和 `beta` 弄反了。应当乘以 `gamma`，加上 `beta`。
  shift-in-denominator:
    return: gamma * centred / (spread + beta)
    say:
      en: '`beta` is inside your denominator. Add it last.'
      zh: '`beta` 被你放进了分母。它应当最后再加。'
  multiplies-by-spread:
    normalised: centred * spread
    say:
      en: You multiply by $\sqrt{\sigma^2 + \epsilon}$. Divide by it.
      zh: 你乘了 $\sqrt{\sigma^2 + \epsilon}$。应当除以它。
  statistics-averaged:
    running_mean: running_mean.mean()
    running_var: running_var.mean()
    say:
      en: You average the stored statistics across the features. Each feature uses its own.
      zh: 你把保存的统计量在各特征之间取了平均。每个特征应当用自己的。
  stored-only-for-one-sample:
    running_mean: x.mean(axis=0) if len(x) > 1 else running_mean
    running_var: x.var(axis=0) if len(x) > 1 else running_var
    say:
      en: With more than one sample you use the batch's own statistics. Use the stored ones for every batch.
      zh: 样本多于一个时，你用的是当前批量自己的统计量。任何批量都应当用保存的统计量。
  mean-not-scaled:
    return: (gamma * x - running_mean) / spread + beta
    say:
      en: '`gamma` multiplies `x` but not `running_mean`. Check your brackets, or the shift if you fold the layer into one scale and one shift.'
      zh: '`gamma` 只乘了 `x`，没有乘 `running_mean`。检查括号；如果把这一层合并成了一次缩放和一次平移，则检查平移项。'
also_right:
  folded:
    return: x * (gamma / spread) + (beta - running_mean * gamma / spread)
  guarded: {spread: np.sqrt(running_var + eps + 1e-7)}
  single-precision:
    x: x.astype(np.float32)
    running_mean: running_mean.astype(np.float32)
    running_var: running_var.astype(np.float32)
