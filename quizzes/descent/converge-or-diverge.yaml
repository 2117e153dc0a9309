title:
  en: Converge, bounce or diverge
  zh: 收敛、震荡还是发散
order: 28
given:
  c: pick(1, 2, 5)
  target: integer(2, 9)
  lr: pick(0.2, 0.3, 0.5, 0.5, 0.7, 0.8, 1, 1, 1.1, 1.25) / c
textbook: {c: 1, target: 3, lr: 1}
prompt:
  en: |
    You minimise $L(w) = {{ c if c != 1 else '' }}(w - {{ target }})^2$ by gradient descent from $w_0 = 0$, with the
    learning rate $\alpha = {{ lr }}$. Each step multiplies $w - {{ target }}$ by the same factor.
  zh: |
    你从 $w_0 = 0$ 出发，以学习率 $\alpha = {{ lr }}$ 用梯度下降最小化 $L(w) = {{ c if c != 1 else '' }}(w - {{ target }})^2$。每一步都把 $w - {{ target }}$ 乘以同一个因子。
steps:
  factor:
    ask:
      en: that factor, with its sign
      zh: 这个因子（带符号）
    value: round(sgd_step(1, 2 * c, lr), 9)
    how:
      en: The slope is ${{ 2 * c }}(w - {{ target }})$, so a step multiplies $w - {{ target }}$ by $1 - {{ 2 * c }} \times {{ lr }}$.
      zh: 斜率是 ${{ 2 * c }}(w - {{ target }})$，所以每一步把 $w - {{ target }}$ 乘以 $1 - {{ 2 * c }} \times {{ lr }}$。
  w2:
    ask:
      en: the weight after two steps
      zh: 两步之后的权重
    value: target + factor ** 2 * (0 - target)
    how: $w_2 = {{ target }} + {{ factor | bracket }}^2 \times (0 - {{ target }})$
    decimals: 2
  fate:
    ask:
      en: What happens as the steps go on?
      zh: 继续走下去会怎样？
    choice:
      creeps:
        text:
          en: It converges gradually, staying on one side
          zh: 始终在同一侧，逐渐收敛
        right: 0 < factor < 1
        why:
          en: Converging from one side needs a factor between 0 and 1.
          zh: 从同一侧收敛，要求因子在 0 和 1 之间。
      lands:
        text:
          en: It reaches the minimum in one step
          zh: 一步就到达最小值点
        right: factor == 0
        why:
          en: Landing in one step needs a factor of exactly 0.
          zh: 一步到达，要求因子恰好为 0。
      zigzags:
        text:
          en: It converges gradually, changing sides each step
          zh: 每步换一侧，逐渐收敛
        right: -1 < factor < 0
        why:
          en: Converging from alternate sides needs a factor between −1 and 0.
          zh: 左右交替地收敛，要求因子在 −1 和 0 之间。
      bounces:
        text:
          en: It bounces between two points for ever
          zh: 永远在两个点之间来回跳
        right: factor == -1
        why:
          en: Bouncing for ever needs a factor of exactly −1.
          zh: 永远来回跳，要求因子恰好为 −1。
      diverges:
        text:
          en: It moves further and further away
          zh: 离最小值点越来越远
        right: abs(factor) > 1
        why:
          en: Diverging needs a factor larger than 1 in size.
          zh: 发散要求因子的绝对值大于 1。
  limit:
    ask:
      en: the learning rate above which descent diverges on this loss
      zh: 对这个损失，学习率超过多少就会发散
    value: 1 / c
    how:
      en: The factor $1 - {{ 2 * c }} \alpha$ reaches −1 when $\alpha = 2 / {{ 2 * c }}$.
      zh: 当 $\alpha = 2 / {{ 2 * c }}$ 时，因子 $1 - {{ 2 * c }} \alpha$ 等于 −1。
arithmetic: true
hints:
  - en: Write out one update, and subtract {{ target }} from both sides.
    zh: 写出一步更新的式子，再在两边同时减去 {{ target }}。
  - en: The slope is ${{ 2 * c }}(w - {{ target }})$, so $w - {{ target }}$ is a common factor.
    zh: 斜率是 ${{ 2 * c }}(w - {{ target }})$，所以可以提出公因式 $w - {{ target }}$。
  - en: The factor is $1 - {{ 2 * c }} \alpha$. Its sign says whether $w$ changes sides, and its size whether $w$ gets closer.
    zh: 因子是 $1 - {{ 2 * c }} \alpha$。它的符号决定 $w$ 是否换到另一侧，绝对值决定 $w$ 是否更靠近。
mistakes:
  no-factor-two:
    factor: round(1 - c * lr, 9)
    limit: 2 / c
    say:
      en: The derivative of a square has a factor of 2.
      zh: 平方求导会产生系数 2。
  uphill:
    factor: 1 + 2 * c * lr
    say:
      en: You added the gradient. Descent subtracts it.
      zh: 你加上了梯度。梯度下降应减去梯度。
  distance-for-weight:
    w2: factor ** 2 * (0 - target)
    say:
      en: That is $w_2 - {{ target }}$. Add {{ target }} to get the weight.
      zh: 这是 $w_2 - {{ target }}$。再加上 {{ target }} 才是权重。
  overshooting-as-diverging:
    limit: 1 / (2 * c)
    say:
      en: At that rate one step lands on the minimum. A little above it, the steps overshoot but still converge.
      zh: 这个学习率下一步正好到达最小值点。比它稍大时会越过最小值点，但仍然收敛。
