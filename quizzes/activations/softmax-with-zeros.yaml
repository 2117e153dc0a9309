title:
  en: Softmax when most logits are zero
  zh: 多数 logit 为零时的 softmax
order: 102
given:
  logits: "[decimal(2, 4, 0.5), decimal(0.5, 1.5, 0.5), integer(-3, -1)]"
  zeros: integer(3, 9)
textbook: {logits: [3, 1, -3], zeros: 7}
prompt:
  en: |
    A classifier has {{ 3 + zeros }} classes. Its first three logits are {{ logits }}, and the
    other {{ zeros }} are all 0. Softmax turns them into probabilities.
  zh: 一个分类器有 {{ 3 + zeros }} 个类别。前三个 logit 是 {{ logits }}，其余 {{ zeros }} 个都是 0。Softmax 把它们转换为概率。
steps:
  _exps:
    value: exp(logits)
    how:
      en: Exponentiate the three logits that are not 0.
      zh: 对三个不为 0 的 logit 求指数。
  total:
    ask:
      en: the denominator, $\sum_j e^{z_j}$
      zh: 分母 $\sum_j e^{z_j}$
    value: _exps.sum() + zeros
    how:
      en: Each logit of 0 adds $e^0 = 1$, and there are {{ zeros }} of them.
      zh: 每个为 0 的 logit 贡献 $e^0 = 1$，共有 {{ zeros }} 个。
  p1:
    ask:
      en: the probability of the first class
      zh: 第一个类别的概率
    value: _exps[0] / total
    how:
      en: Divide the first exponential by the total.
      zh: 用第一个指数值除以总和。
decimals: {total: 2, p1: 3}
arithmetic: true
hints:
  - en: Every class has a term in the denominator.
    zh: 每个类别在分母中都有一项。
  - en: What is $e^0$?
    zh: $e^0$ 等于多少？
  - en: Add {{ zeros }} to the three exponentials, then divide $e^{ {{ logits[0] }} }$ by that sum.
    zh: 把三个指数值之和加上 {{ zeros }}，再用 $e^{ {{ logits[0] }} }$ 除以这个和。
mistakes:
  zeros-left-out:
    total: _exps.sum()
    say:
      en: You left out the zeros. Each zero logit adds $e^0 = 1$ to the sum.
      zh: 你漏掉了那些 0。每个为 0 的 logit 都给总和贡献 $e^0 = 1$。
  zeros-counted-once:
    total: _exps.sum() + 1
    say:
      en: You added 1 for all the zeros together. Each of the {{ zeros }} adds its own.
      zh: 你给所有的 0 总共只加了 1。这 {{ zeros }} 个 0 每个都要加 1。
  negative-sign-dropped:
    _exps: exp(abs(logits))
    say:
      en: You dropped the minus sign of {{ logits[2] }}. Its exponential is small, but positive.
      zh: 你丢掉了 {{ logits[2] }} 的负号。它的指数值很小，但仍为正。
  logit-on-top:
    p1: logits[0] / total
    say:
      en: The top of the fraction is the exponential of the logit, not the logit.
      zh: 分子是 logit 的指数值，而不是 logit 本身。
  no-exp:
    total: logits.sum()
    p1: logits[0] / total
    say:
      en: You summed the logits themselves. Exponentiate them first.
      zh: 你直接把 logit 相加了。要先求指数。
