title:
  en: A rate for each parameter
  zh: 每个参数各有一个学习率
order: 50
given:
  flat: pick(0.1, 0.2, 0.4, 0.5)
  steep: pick(4, 5, 8, 10)
  lr: pick(0.01, 0.02, 0.1, 0.2)
  sign: pick(1, -1)
  sigma: "[flat, steep]"
  grad: "[sign * flat * pick(0.5, 1.5, 2), -sign * steep * pick(0.5, 1.5, 2)]"
prompt:
  en: |
    An adaptive optimiser gives each parameter the rate $\alpha / \sigma$, where $\sigma$ is the root
    mean square of that parameter's gradients. Here $\alpha = {{ lr }}$. Two parameters have
    $\sigma$ = {{ sigma }}, and their gradient is now {{ grad }}.
  zh: |
    某自适应优化器给每个参数的学习率是 $\alpha / \sigma$，其中 $\sigma$ 是该参数梯度的均方根。这里 $\alpha = {{ lr }}$。两个参数的 $\sigma$ = {{ sigma }}，它们当前的梯度是 {{ grad }}。
steps:
  rates:
    ask:
      en: the two parameters' rates
      zh: 两个参数各自的学习率
    value: lr / sigma
  change:
    ask:
      en: the change in the two parameters
      zh: 两个参数的变化量
    value: -rates * grad
  rescaled:
    ask:
      en: Suppose that every gradient, past and present, had been 100 times as large. What would this change be?
      zh: 假如过去和现在的每个梯度都是原来的 100 倍，这个变化量会怎样？
    choice:
      same:
        text:
          en: Exactly as it is
          zh: 保持不变
        right: true
      larger:
        text:
          en: 100 times as large
          zh: 变为 100 倍
        why:
          en: That is plain descent. Here $\sigma$ grows 100 times as well.
          zh: 那是普通梯度下降。这里 $\sigma$ 也变成了 100 倍。
      smaller:
        text:
          en: 100 times as small
          zh: 变为百分之一
        why:
          en: The rate is 100 times as small, but the gradient that it multiplies is 100 times as large.
          zh: 学习率变为百分之一，但它所乘的梯度变成了 100 倍。
      root:
        text:
          en: 10 times as large
          zh: 变为 10 倍
        why:
          en: $\sigma$ is the root of a mean of squares, so it grows 100 times, not 10.
          zh: $\sigma$ 是平方的平均再开方，所以它变为 100 倍，而不是 10 倍。
  reason:
    ask:
      en: What problem do separate rates solve?
      zh: 分别设置学习率解决了什么问题？
    choice:
      valley:
        text:
          en: A rate that is safe in steep directions crawls in flat ones
          zh: 在陡峭方向上安全的学习率，在平坦方向上太慢
        right: true
      reversed:
        text:
          en: A rate that is safe in flat directions crawls in steep ones
          zh: 在平坦方向上安全的学习率，在陡峭方向上太慢
        why:
          en: It is the steep directions that need a small rate. A large one makes them bounce.
          zh: 需要小学习率的是陡峭方向，学习率大了会在那里来回震荡。
      overfitting:
        text:
          en: A shared rate fits the noise in the training labels too well
          zh: 共用的学习率会过度拟合训练标签中的噪声
        why:
          en: Adaptive rates help to lower the training loss. They are not a regulariser.
          zh: 自适应学习率帮助降低训练损失，它不是正则化手段。
hints:
  - en: Deal with each parameter on its own.
    zh: 每个参数单独计算。
  - en: A small $\sigma$ marks a flat direction, and gives a large rate.
    zh: $\sigma$ 小说明该方向平坦，得到的学习率就大。
  - en: The change is $-(\alpha / \sigma) g$. See what multiplying both $g$ and $\sigma$ by 100 does to it.
    zh: 变化量是 $-(\alpha / \sigma) g$。看看 $g$ 和 $\sigma$ 同时乘以 100 会怎样。
mistakes:
  multiplied:
    rates: lr * sigma
    say:
      en: You multiplied by $\sigma$. Dividing gives the flat direction the larger rate.
      zh: 你乘以了 $\sigma$。要除以它，平坦方向才会得到更大的学习率。
  uphill:
    change: rates * grad
    say:
      en: The parameters move against the gradient, so the signs flip.
      zh: 参数沿梯度的反方向移动，所以符号要反过来。
  shared-rate:
    change: -lr * grad
    say:
      en: That is plain descent's change. Use each parameter's own rate.
      zh: 这是普通梯度下降的变化量。要用每个参数各自的学习率。
