title: Binary cross-entropy
order: 30
prompt: |
  Return the mean over samples of $-[y \ln p + (1 - y) \ln(1 - p)]$, as one number.

  `y` is a vector of labels, each 0 or 1. `p` is a vector of the same length: the
  predicted probability that each label is 1. A perfect prediction of exactly 0
  or 1 must cost about 0, not NaN. If you use a small guard ε, keep it to 1e-7
  or less.
example: bce([1, 0], [0.8, 0.4])
cases:
  labels of 1: bce([1, 1], uniform(0.05, 0.95, 2))
  labels of 0: bce([0, 0, 0], uniform(0.05, 0.95, 3))
  both labels: bce(bits(6), uniform(0.02, 0.98, 6))
  perfect predictions:
    call: bce([1, 0, 1, 0], [1, 0, uniform(0.1, 0.9), uniform(0.1, 0.9)])
    extreme: true
hints:
  - For each sample, only one of the two terms is not zero. Which one?
  - $\ln 0$ is $-\infty$, and $0 \times \infty$ is NaN. Keep `p` away from exactly 0 and 1.
  - Clip `p` to `[1e-12, 1 - 1e-12]`, apply the formula to the whole vectors, then take the mean.
mistakes:
  summed:
    return: losses.sum()
    say: You sum over the samples. The loss is their mean.
  not-reduced:
    return: losses
    say: You return each sample's loss. Return their mean, as one number.
  no-minus:
    losses: if_one + if_zero
    say: You left out the minus sign. Logarithms of probabilities are negative, and a loss is not.
  minus-on-first-term:
    losses: -if_one + if_zero
    say: Your minus sign covers only the first term. Bracket both.
  first-term-only:
    if_zero: 0 * y
    say: Samples with label 0 cost you nothing. They need the term $(1 - y) \ln(1 - p)$.
  terms-exchanged:
    if_one: y * np.log(1 - safe)
    if_zero: (1 - y) * np.log(safe)
    say: The terms are exchanged. Label 1 goes with $\ln p$, and label 0 with $\ln(1 - p)$.
  added-not-multiplied:
    if_zero: (1 - y) + np.log(1 - safe)
    say: $(1 - y)$ multiplies its logarithm. You add it.
  base-10:
    return: losses.mean() / np.log(10)
    say: You used base-10 logarithms. Use the natural one, `np.log`.
  base-2:
    return: losses.mean() / np.log(2)
    say: You used base-2 logarithms. Use the natural one, `np.log`.
  no-guard:
    safe: p
    say: A perfect prediction takes the log of 0 and gives NaN. Keep what goes into each logarithm above 0.
  guard-is-exp-minus-6:
    if_one: y * np.log(p + np.exp(-6))
    if_zero: (1 - y) * np.log(1 - p + np.exp(-6))
    say: Your guard is $e^{-6} \approx 0.0025$. In Python, `1e-6` means $10^{-6}$.
also_right:
  added-guard:
    if_one: y * np.log(p + 1e-7)
    if_zero: (1 - y) * np.log(1 - p + 1e-7)
  true-class-probability:
    return: -np.log(np.where(y == 1, p, 1 - p)).mean()
