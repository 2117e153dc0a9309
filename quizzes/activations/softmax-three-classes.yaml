title:
  en: Softmax by hand
  zh: 手算 softmax
order: 100
given:
  z: shuffled([decimal(1.5, 3, 0.5), pick(0.5, 1), pick(-0.5, -1, -1.5)])
textbook: {z: [3, 1, -3]}
prompt:
  en: A classifier gives its three classes the logits {{ z }}. Softmax turns them into probabilities.
  zh: 一个分类器给三个类别的 logit 是 {{ z }}。Softmax 把它们转换为概率。
steps:
  exps:
    ask:
      en: the three exponentials
      zh: 三个指数值
    value: exp(z)
    how:
      en: Raise $e$ to each logit. A negative logit gives a value between 0 and 1.
      zh: 对每个 logit 求 $e$ 的幂。负的 logit 得到 0 和 1 之间的值。
  _total:
    value: exps.sum()
    how:
      en: Add them up.
      zh: 把它们相加。
  p:
    ask:
      en: the three probabilities
      zh: 三个概率
    value: exps / _total
    how:
      en: Divide each exponential by the total. The order of the logits is kept.
      zh: 每个指数值除以总和。大小顺序与 logit 一致。
decimals: 2
arithmetic: true
hints:
  - en: The probabilities must all be positive, and must sum to 1.
    zh: 各概率必须都为正，且总和为 1。
  - $p_i = e^{z_i} / \sum_j e^{z_j}$
  - en: |
      The first exponential is {{ exps[0] | round(2) }}. Find the other two, and divide each by
      the sum of all three.
    zh: 第一个指数值是 {{ exps[0] | round(2) }}。求出另外两个，再把每个都除以三者之和。
mistakes:
  negative-sign-dropped:
    exps: exp(abs(z))
    say:
      en: You dropped the minus sign of {{ z.min() }}. Its exponential is below 1.
      zh: 你丢掉了 {{ z.min() }} 的负号。它的指数值小于 1。
  exponent-negated:
    exps: exp(-z)
    say:
      en: You used $e^{-z}$, as in the sigmoid. Softmax uses $e^z$.
      zh: 你像 sigmoid 那样用了 $e^{-z}$。Softmax 用的是 $e^z$。
  sum-of-logits:
    when: z.sum() != 0
    _total: z.sum()
    say:
      en: You divided by the sum of the logits. Divide by the sum of their exponentials.
      zh: 你除以了 logit 之和，应除以它们的指数值之和。
  exp-of-sum:
    _total: exp(z.sum())
    say:
      en: You divided by the exponential of the sum. Exponentiate first, then add.
      zh: 你除以了总和的指数。应先求指数，再相加。
  sigmoids:
    p: exps / (1 + exps)
    say:
      en: Those are three separate sigmoids, and do not sum to 1. All the classes share one denominator.
      zh: 这是三个独立的 sigmoid，总和不是 1。所有类别应共用一个分母。
also_right:
  shifted:
    exps: exp(z - z.max())
