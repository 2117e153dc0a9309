title:
  en: Why a log scale?
  zh: 为什么用对数尺度？
order: 40
given:
  top: integer(-1, 1)
  decades: pick(4, 5, 6)
  bottom: top - decades
  cut: top - integer(1, 2)
prompt:
  en: |
    A random search draws the penalty strength $\lambda$ from between $10^{ {{ bottom }} }$ and
    $10^{ {{ top }} }$. The good values happen to lie below $10^{ {{ cut }} }$.
  zh: |
    随机搜索在 $10^{ {{ bottom }} }$ 到 $10^{ {{ top }} }$ 之间抽取惩罚强度 $\lambda$。好的取值恰好都小于 $10^{ {{ cut }} }$。
steps:
  plain:
    ask:
      en: the share of draws below $10^{ {{ cut }} }$ if $\lambda$ is uniform
      zh: 若 $\lambda$ 均匀分布，小于 $10^{ {{ cut }} }$ 的抽样所占的比例
    value: 100 * (10.0 ** cut - 10.0 ** bottom) / (10.0 ** top - 10.0 ** bottom)
    unit: "%"
    decimals: 0
    how: $100 \times (10^{ {{ cut }} } - 10^{ {{ bottom }} }) / (10^{ {{ top }} } - 10^{ {{ bottom }} })$
  logarithmic:
    ask:
      en: the same share if the logarithm of $\lambda$ is uniform
      zh: 若 $\lambda$ 的对数均匀分布，上述比例是多少
    value: 100 * (cut - bottom) / decades
    unit: "%"
    decimals: 1
    how:
      en: That is {{ cut - bottom }} of the {{ decades }} factors of 10.
      zh: 在 {{ decades }} 个 10 倍区间中占 {{ cut - bottom }} 个。
  middle:
    ask:
      en: the median of $\lambda$ if its logarithm is uniform
      zh: 若 $\lambda$ 的对数均匀分布，$\lambda$ 的中位数
    value: 10.0 ** ((bottom + top) / 2)
    figures: 2
    how:
      en: Halfway between the exponents is {{ (bottom + top) / 2 }}. Raise 10 to that power.
      zh: 两个指数的中点是 {{ (bottom + top) / 2 }}。求 10 的这个次幂。
arithmetic: true
hints:
  - en: For a uniform draw, a share is one length divided by another.
    zh: 对均匀抽样，比例就是两个区间的长度之比。
  - en: On a log scale, measure the lengths in exponents. The whole range runs from {{ bottom }} to {{ top }}.
    zh: 在对数尺度上，用指数来量长度。整个范围是从 {{ bottom }} 到 {{ top }}。
  - en: The median's exponent lies halfway between {{ bottom }} and {{ top }}.
    zh: 中位数的指数位于 {{ bottom }} 和 {{ top }} 的正中间。
mistakes:
  plain-by-exponents:
    plain: 100 * (cut - bottom) / decades
    say:
      en: You measured in exponents. A uniform draw goes by ordinary length, and the top factor of 10 has nine tenths of it.
      zh: 你是按指数来量的。均匀抽样看的是普通长度，最高的那个 10 倍区间就占了九成。
  share-above:
    logarithmic: 100 * (top - cut) / decades
    when: 2 * (top - cut) != decades
    say:
      en: That is the share above the cut. Count the factors of 10 below it.
      zh: 这是高于界限的比例。应数界限以下的 10 倍区间。
  posts-for-gaps:
    logarithmic: 100 * (cut - bottom) / (decades + 1)
    say:
      en: You counted the powers of 10. The range has one fewer interval than that.
      zh: 你数的是 10 的幂的个数。区间的个数比它少 1。
  arithmetic-middle:
    middle: (10.0 ** bottom + 10.0 ** top) / 2
    say:
      en: That is the median of a uniform draw. On a log scale, average the exponents.
      zh: 这是均匀抽样的中位数。在对数尺度上，应对指数取平均。
  exponent-only:
    middle: (bottom + top) / 2
    say:
      en: That is the exponent. Raise 10 to it.
      zh: 这是指数。还要求 10 的这个次幂。
