title:
  en: Turning the temperature
  zh: 调节温度
order: 112
given:
  temperature: pick(0.25, 0.5, 2, 4)
  z: temperature * np.array(sample([-1, 0, 0.5, 1, 2], 3))
textbook: {temperature: 2, z: [2, 0, 4]}
prompt:
  en: |
    Softmax with temperature $T$ is $p_i = e^{z_i / T} / \sum_j e^{z_j / T}$. Take the logits
    {{ z }} and $T = {{ temperature }}$.
  zh: 温度为 $T$ 的 softmax 是 $p_i = e^{z_i / T} / \sum_j e^{z_j / T}$。取 logit 为 {{ z }}，$T = {{ temperature }}$。
steps:
  _scaled:
    value: z / temperature
    how:
      en: Divide the logits by {{ temperature }}.
      zh: 把 logit 除以 {{ temperature }}。
  _exps:
    value: exp(_scaled)
    how:
      en: Exponentiate.
      zh: 求指数。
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
  effect:
    ask:
      en: How do they compare with those at $T = 1$?
      zh: 与 $T = 1$ 时相比，这些概率有何变化？
    choice:
      sharper:
        text:
          en: The same class leads, by more
          zh: 领先的类别不变，优势更大
        right: temperature < 1
        why:
          en: That needs a temperature below 1, which widens the gaps between logits.
          zh: 这需要温度低于 1，那样才会拉大 logit 之间的差距。
      flatter:
        text:
          en: The same class leads, by less
          zh: 领先的类别不变，优势更小
        right: temperature > 1
        why:
          en: That needs a temperature above 1, which narrows the gaps between logits.
          zh: 这需要温度高于 1，那样才会缩小 logit 之间的差距。
      reordered:
        text:
          en: A different class now leads
          zh: 领先的类别变了
        why:
          en: Dividing by a positive number keeps the order of the logits.
          zh: 除以正数不会改变 logit 的大小顺序。
      same:
        text:
          en: They are exactly the same
          zh: 完全没有变化
        why:
          en: Adding a constant changes nothing, but dividing by one changes the gaps.
          zh: 加上常数不会带来变化，但除以常数会改变差距。
  cold:
    ask:
      en: the three probabilities in the limit as $T$ falls to 0
      zh: $T$ 趋于 0 时三个概率的极限
    value: softmax_with_temperature(z, 1e-6)
    how:
      en: The gaps grow without limit, so the largest logit takes everything.
      zh: 差距无限增大，最大的 logit 得到全部概率。
decimals: 3
hints:
  - en: Deal with the temperature first. The rest is an ordinary softmax.
    zh: 先处理温度，剩下的就是普通的 softmax。
  - en: Wider gaps between logits favour the leader. What does dividing by $T$ do to the gaps?
    zh: logit 之间的差距越大，对领先者越有利。除以 $T$ 会怎样改变差距？
  - en: Take the softmax of {{ _scaled }}. For the limit, imagine dividing by 0.001.
    zh: 求 {{ _scaled }} 的 softmax。求极限时，可以设想除以 0.001。
mistakes:
  multiplied:
    _scaled: z * temperature
    say:
      en: You multiplied the logits by the temperature. Divide them by it.
      zh: 你把 logit 乘以了温度，应该除以温度。
  temperature-ignored:
    _scaled: z
    say:
      en: That is the softmax at $T = 1$. Divide by the temperature before exponentiating; afterwards it cancels.
      zh: 这是 $T = 1$ 时的 softmax。要在求指数之前除以温度，放在之后就会被约掉。
  probabilities-divided:
    p: softmax(z) / temperature
    say:
      en: You divided the probabilities, so they no longer sum to 1. Divide the logits.
      zh: 你把概率除以了温度，它们的和就不再是 1。应该把 logit 除以温度。
  hot-limit:
    cold: np.ones(3) / 3
    say:
      en: Equal probabilities are the limit as $T$ grows. A small $T$ widens the gaps.
      zh: 概率相等是 $T$ 趋于无穷时的极限。$T$ 很小时差距会被拉大。
