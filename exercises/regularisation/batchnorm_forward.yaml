title: BatchNorm in training
order: 60
prompt: |
  Normalise each feature over the batch, $\hat{x} = (x - \mu) / \sqrt{\sigma^2 + \epsilon}$,
  and return $\gamma \hat{x} + \beta$.

  `x` has one sample per row and one feature per column. `gamma` and `beta` have
  one entry per feature. $\mu$ and $\sigma^2$ are this batch's mean and variance; the
  variance divides by the number of samples N, not by N − 1. Return only the
  output, with the shape of `x`.
example: batchnorm_forward([[0, 10], [4, 30]], [2, 1], [0, 5], 1e-5)
tolerance: {absolute: 1e-5}
cases:
  a small batch: batchnorm_forward(2 * normal(3, 2) + [[-3], [0], [4]], normal(2), normal(2), 1e-5)
  features on different scales: batchnorm_forward(normal(6, 3) * [1, 5, 12] + [0, 4, -9], normal(3), normal(3), 1e-5)
  a large eps: batchnorm_forward(normal(4, 3), normal(3), normal(3), decimal(0.1, 0.5, 0.1))
  a constant feature:
    call: batchnorm_forward(normal(4, 2) * [0, 3] + [integer(1, 3), 0], normal(2), normal(2), 1e-3)
    extreme: true
hints:
  - Each column gets its own mean and variance. Which axis runs over the samples?
  - "`x.mean(axis=0)` and `x.var(axis=0)` give one value per feature."
  - Divide `x - mean` by `np.sqrt(var + eps)`, multiply by `gamma` and add `beta`.
mistakes:
  whole-array:
    mean: x.mean()
    variance: x.var()
    say: You use one mean and variance for the whole array. Each feature needs its own.
  across-features:
    mean: x.mean(axis=1, keepdims=True)
    variance: x.var(axis=1, keepdims=True)
    say: You normalise each sample across its features, which is LayerNorm. Use axis 0.
  unbiased-variance:
    variance: x.var(axis=0, ddof=1)
    say: Your variance divides by N − 1. BatchNorm normalises with the one that divides by N.
  root-of-deviation:
    variance: x.std(axis=0)
    say: You take the root of the standard deviation. The root goes on the variance.
  divides-by-variance:
    spread: variance + eps
    say: You divide by the variance. Divide by its square root.
  no-eps:
    spread: np.sqrt(variance)
    say: You left out `eps`, so a constant feature gives 0/0.
  eps-outside-root:
    spread: np.sqrt(variance) + eps
    say: "`eps` goes under the root, with the variance."
  not-centred:
    normalised: x / spread
    say: You never subtract the mean.
  no-scale-or-shift:
    return: normalised
    say: You return $\hat{x}$. Scale it by `gamma` and shift it by `beta`.
  shift-before-scale:
    return: gamma * (normalised + beta)
    say: Scale by `gamma` first, and then add `beta`.
also_right:
  mean-of-squares:
    variance: ((x - mean) ** 2).sum(axis=0) / len(x)
  single-precision:
    x: x.astype(np.float32)
