title:
  en: Penalties by hand
  zh: 手算惩罚项
order: 39
given:
  w: shuffled([integer(2, 5), -integer(2, 5), pick(-1, 1, -0.5, 0.5)])
  b: pick(-3, -2, 2, 3)
  data_loss: decimal(0.2, 1.5, 0.1)
  lam1: pick(0.1, 0.2, 0.3)
  lam2: pick(0.01, 0.02, 0.05)
textbook: {w: "[3, -4, 1]", b: 2, data_loss: 0.5, lam1: 0.1, lam2: 0.01}
prompt:
  en: |
    A neuron has weights {{ w }} and bias {{ b }}, and its data loss is {{ data_loss }}. It is
    trained with an elastic net: an L1 penalty of strength $\lambda_1 = {{ lam1 }}$ and an L2
    penalty (with no ½) of strength $\lambda_2 = {{ lam2 }}$. The bias is not penalised.
  zh: |
    一个神经元的权重为 {{ w }}，偏置为 {{ b }}，数据损失为 {{ data_loss }}。训练时使用弹性网络：L1 惩罚项的系数为 $\lambda_1 = {{ lam1 }}$，L2 惩罚项（不带 ½）的系数为 $\lambda_2 = {{ lam2 }}$。偏置不受惩罚。
steps:
  l1:
    ask:
      en: the L1 penalty, including its strength
      zh: L1 惩罚项（含系数）
    value: l1_penalty(w, lam1)[0]
    how: $\lambda_1 \sum |w| = {{ lam1 }} \times ({{ w[0] | abs }} + {{ w[1] | abs }} + {{ w[2] | abs }})$
  l2:
    ask:
      en: the L2 penalty, including its strength
      zh: L2 惩罚项（含系数）
    value: l2_penalty(w, lam2)[0]
    how: $\lambda_2 \sum w^2 = {{ lam2 }} \times ({{ w[0] ** 2 }} + {{ w[1] ** 2 }} + {{ w[2] ** 2 }})$
  loss:
    ask:
      en: the whole loss
      zh: 总损失
    value: data_loss + l1 + l2
  grad:
    ask:
      en: the gradient of the two penalties together, for each of the three weights
      zh: 两个惩罚项之和对三个权重的梯度
    value: elastic_net_penalty(w, lam1, lam2)[1]
    how:
      en: '$\lambda_1$ times the sign of w, plus $2\lambda_2 w$: {{ lam1 * np.sign(w) }} + {{ 2 * lam2 * w }}'
      zh: $\lambda_1$ 乘以 w 的符号，再加 $2\lambda_2 w$：{{ lam1 * np.sign(w) }} + {{ 2 * lam2 * w }}
arithmetic: true
hints:
  - en: L1 adds up absolute values, and L2 adds up squares.
    zh: L1 对绝对值求和，L2 对平方求和。
  - en: The whole loss is the data loss plus $\lambda_1 \sum |w| + \lambda_2 \sum w^2$.
    zh: 总损失等于数据损失加上 $\lambda_1 \sum |w| + \lambda_2 \sum w^2$。
  - en: Each weight's gradient is {{ lam1 }} times its sign, plus {{ 2 * lam2 }} times its value.
    zh: 每个权重的梯度是 {{ lam1 }} 乘以它的符号，再加 {{ 2 * lam2 }} 乘以它的值。
mistakes:
  bias-penalised:
    l1: lam1 * (abs(w).sum() + abs(b))
    l2: lam2 * ((w ** 2).sum() + b ** 2)
    say:
      en: You included the bias. Only the weights are penalised.
      zh: 你把偏置也算进去了。只有权重受惩罚。
  signed:
    l1: lam1 * w.sum()
    say:
      en: You let weights of opposite sign cancel. L1 adds up absolute values.
      zh: 你让正负权重相互抵消了。L1 是对绝对值求和。
  no-strengths:
    l1: abs(w).sum()
    l2: (w ** 2).sum()
    say:
      en: Those are the bare sums. Multiply each by its strength.
      zh: 这只是求和的结果。还要各自乘以系数。
  halved-form:
    l2: lam2 * (w ** 2).sum() / 2
    grad: lam1 * np.sign(w) + lam2 * w
    say:
      en: That is the L2 penalty with a ½. This problem has none.
      zh: 这是带 ½ 的 L2 惩罚项。本题不带 ½。
  penalties-only:
    loss: l1 + l2
    say:
      en: The whole loss includes the data loss too.
      zh: 总损失还包括数据损失。
  no-factor-two:
    grad: lam1 * np.sign(w) + lam2 * w
    say:
      en: The derivative of $w^2$ has a factor of 2.
      zh: $w^2$ 的导数有系数 2。
  sign-lost:
    grad: lam1 + 2 * lam2 * w
    say:
      en: For a negative weight, the slope of $|w|$ is −1.
      zh: 权重为负时，$|w|$ 的斜率是 −1。
