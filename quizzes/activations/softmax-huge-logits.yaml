title:
  en: Logits too large to exponentiate
  zh: 大到无法求指数的 logit
order: 104
given:
  z: pick(800, 900, 1000, 2000) + np.array(sample([0, 1, 2, 3, 4], 3))
  k: integer(2, 5)
textbook: {z: [1000, 1001, 1002], k: 2}
prompt:
  en: |
    Three classes have the logits {{ z }}. Their exponentials overflow, even in double precision,
    yet their softmax is easy to find.
  zh: 三个类别的 logit 是 {{ z }}。即使用双精度，它们的指数值也会溢出，但它们的 softmax 并不难求。
steps:
  _shifted:
    value: z - z.max()
    how:
      en: Subtract the largest logit. That divides the top and the bottom by the same factor.
      zh: 减去最大的 logit，这相当于分子分母同除以一个数。
  _exps:
    value: exp(_shifted)
    how:
      en: Exponentiate. Nothing now exceeds 1.
      zh: 求指数，此时各值都不超过 1。
  _total:
    value: _exps.sum()
    how:
      en: Add them up.
      zh: 把它们相加。
  p:
    ask:
      en: the three probabilities
      zh: 三个概率
    value: _exps / _total
    how:
      en: Divide each exponential by the total.
      zh: 每个指数值除以总和。
  harmless:
    ask:
      en: Which changes leave the probabilities as they are, for any logits?
      zh: 对任意的 logit，哪些改动不会改变概率？
    choices:
      add:
        text:
          en: Adding {{ k }} to every logit
          zh: 给每个 logit 加上 {{ k }}
        right: true
      mean:
        text:
          en: Subtracting their mean from every logit
          zh: 从每个 logit 中减去它们的均值
        right: true
      multiply:
        text:
          en: Multiplying every logit by {{ k }}
          zh: 把每个 logit 乘以 {{ k }}
        why:
          en: Multiplying widens the gaps between logits, which sharpens the probabilities.
          zh: 相乘会拉大 logit 之间的差距，使概率分布更尖锐。
      divide:
        text:
          en: Dividing every logit by the largest
          zh: 把每个 logit 除以其中的最大值
        why:
          en: Dividing changes the gaps between logits, and the gaps set the probabilities.
          zh: 相除会改变 logit 之间的差距，而概率正是由差距决定的。
      clip:
        text:
          en: Capping every logit at 100
          zh: 把每个 logit 截断在 100 以内
        why:
          en: Logits above the cap become equal, so their differences are lost.
          zh: 超过上限的 logit 会变得相等，它们的差别就丢失了。
decimals: 3
arithmetic: true
hints:
  - en: $e^{z + c} = e^z e^c$. What happens to $e^c$ in the fraction?
    zh: $e^{z + c} = e^z e^c$。分式中的 $e^c$ 会怎样？
  - en: Only the differences between logits matter.
    zh: 起作用的只有 logit 之间的差。
  - en: Take the softmax of {{ _shifted }} instead.
    zh: 改为求 {{ _shifted }} 的 softmax。
also_right:
  smallest-subtracted:
    _shifted: z - z.min()
mistakes:
  nearly-equal:
    p: z / z.sum()
    say:
      en: |
        Your probabilities are nearly equal. The logits' ratios are close to 1, but softmax
        depends on their differences.
      zh: 你的概率几乎相等。这些 logit 的比值虽接近 1，但 softmax 取决于它们的差。
  subtracted-backwards:
    _shifted: z.max() - z
    say:
      en: |
        Your order is reversed. Subtract the maximum from each logit, so that the largest stays
        the most probable.
      zh: 大小顺序反了。应从每个 logit 中减去最大值，这样最大的 logit 仍对应最大的概率。
  not-normalised:
    p: _exps
    say:
      en: Those are the exponentials. Divide them by their sum.
      zh: 这些是指数值，还要除以它们的和。
  winner-takes-all:
    p: 1.0 * (z == z.max())
    say:
      en: Large logits do not make the winner certain. Only the gaps matter, and these are small.
      zh: logit 很大并不意味着最大者的概率为 1。起作用的只有差距，而这里的差距很小。
