title:
  en: A large input makes a steep loss
  zh: 输入越大，损失越陡
order: 92
given:
  near: integer(1, 4)
  far: pick(5, 6, 7, 8, 10, 12)
  x: shuffled([-far, -near, near, far])
textbook: {near: 1, far: 7, x: "[-7, -1, 1, 7]"}
prompt:
  en: |
    The model $\hat{y} = wx$ is trained on the inputs {{ x }}. Its loss L is the mean
    of $(wx - y)^2$, a parabola in w. If its second derivative is c, each step of
    descent multiplies the distance to the minimum by $1 - \alpha c$.
  zh: |
    模型 $\hat{y} = wx$ 在输入 {{ x }} 上训练。损失 L 是 $(wx - y)^2$ 的平均值，它是关于 w 的抛物线。若其二阶导数为 c，则每一步梯度下降把到最小值点的距离乘以 $1 - \alpha c$。
steps:
  curvature:
    ask:
      en: the second derivative c
      zh: 二阶导数 c
    value: 2 * (x ** 2).mean()
    how:
      en: Each sample gives $2x^2$, whatever its target. The mean is $2 \times {{ (x ** 2).sum() }} / 4$.
      zh: 无论目标值是多少，每个样本都贡献 $2x^2$。平均值为 $2 \times {{ (x ** 2).sum() }} / 4$。
  rate_limit:
    ask:
      en: the learning rate above which descent diverges
      zh: 学习率超过多少时梯度下降会发散
    value: 2 / curvature
    how:
      en: The factor reaches −1 when $\alpha = 2 / c = 2 / {{ curvature }}$.
      zh: 当 $\alpha = 2 / c = 2 / {{ curvature }}$ 时，该系数达到 −1。
    figures: 3
  normalised_limit:
    ask:
      en: that limit once the inputs are normalised to mean 0 and variance 1 (dividing by N)
      zh: 把输入归一化为均值 0、方差 1（除以 N）之后，这个上限是多少
    value: 2 / (2 * (batchnorm_forward(x, 1, 0, 0) ** 2).mean())
    how:
      en: Now the mean of $x^2$ is 1, so c = 2, whatever the scale was.
      zh: 此时 $x^2$ 的平均值为 1，所以无论原来的尺度如何，都有 c = 2。
    decimals: 2
arithmetic: true
hints:
  - en: Differentiate $(wx - y)^2$ twice with respect to w. The target drops out.
    zh: 把 $(wx - y)^2$ 对 w 求两次导，目标值会消掉。
  - en: Descent diverges when the factor $1 - \alpha c$ falls below −1.
    zh: 系数 $1 - \alpha c$ 小于 −1 时，梯度下降就会发散。
  - en: c is twice the mean of $x^2$, and the limit is $2 / c$. What is the mean of $x^2$ after normalising?
    zh: c 是 $x^2$ 平均值的两倍，上限是 $2 / c$。归一化之后 $x^2$ 的平均值是多少？
mistakes:
  no-factor-two:
    curvature: (x ** 2).mean()
    normalised_limit: "2"
    say:
      en: The derivative of a square has a factor of 2, and this loss has no ½ to cancel it.
      zh: 平方的导数有系数 2，而这个损失没有 ½ 来抵消它。
  summed:
    curvature: 2 * (x ** 2).sum()
    normalised_limit: "0.25"
    say:
      en: You summed over the samples. The loss is their mean.
      zh: 你对样本求了和。损失是它们的平均值。
  not-squared:
    curvature: 2 * abs(x).mean()
    say:
      en: Each of the two derivatives brings out a factor x, so the curvature goes with $x^2$.
      zh: 两次求导各带出一个 x，所以曲率与 $x^2$ 成正比。
  lands-at-once:
    rate_limit: 1 / curvature
    normalised_limit: "0.5"
    say:
      en: That rate makes the factor 0, and lands on the minimum at once. Divergence starts where the factor is −1.
      zh: 这个学习率使系数为 0，一步就到达最小值点。系数为 −1 才是发散的界限。
