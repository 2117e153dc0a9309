title:
  en: One step downhill
  zh: 往下坡走一步
order: 10
given:
  w: nonzero(-30, 30) / 100
  g: pick(-1, 1) * decimal(0.25, 0.95, 0.1)
  lr: pick(0.1, 0.2, 0.4)
textbook: {w: 0.04, g: 0.45, lr: 0.1}
prompt:
  en: |
    A weight is $w = {{ w }}$, and the loss has the slope $\partial L / \partial w = {{ g }}$ there.
    You take one step of gradient descent with the learning rate $\alpha = {{ lr }}$.
  zh: |
    某个权重为 $w = {{ w }}$，损失在该处的斜率为 $\partial L / \partial w = {{ g }}$。你以学习率 $\alpha = {{ lr }}$ 做一步梯度下降。
steps:
  w_new:
    ask:
      en: the weight after the step
      zh: 这一步之后的权重
    value: sgd_step(w, g, lr)
    how: $w - \alpha \, \partial L / \partial w = {{ w }} - {{ lr }} \times {{ g | bracket }}$
  loss_change:
    ask:
      en: the change in the loss, new minus old, if the slope stays the same along the step
      zh: 假设这一步途中斜率不变，损失的变化量（新值减旧值）
    value: g * (w_new - w)
    how:
      en: The slope times the change in $w$ is ${{ g }} \times {{ (w_new - w) | bracket }}$.
      zh: 斜率乘以 $w$ 的变化量：${{ g }} \times {{ (w_new - w) | bracket }}$。
    decimals: 4
decimals: 3
arithmetic: true
hints:
  - en: The slope says which way is uphill. The step goes the other way.
    zh: 斜率指出哪边是上坡，这一步要往反方向走。
  - en: The rule is $w \leftarrow w - \alpha \, \partial L / \partial w$. Take care with the signs.
    zh: 更新规则是 $w \leftarrow w - \alpha \, \partial L / \partial w$。注意符号。
  - en: The weight changes by $-{{ lr }} \times {{ g | bracket }}$, and the loss by the slope times that.
    zh: 权重的变化量是 $-{{ lr }} \times {{ g | bracket }}$，损失的变化量是斜率乘以它。
mistakes:
  uphill:
    w_new: w + lr * g
    say:
      en: You added the step, which raises the loss. Subtract $\alpha$ times the slope.
      zh: 你加上了这一步，损失会上升。应减去 $\alpha$ 与斜率的乘积。
  no-learning-rate:
    w_new: w - g
    say:
      en: You subtracted the whole slope. Multiply it by the learning rate first.
      zh: 你减去了整个斜率。要先把它乘以学习率。
  step-only:
    w_new: -lr * g
    say:
      en: That is the change in the weight. Add it to the old weight.
      zh: 这是权重的变化量。还要把它加到原来的权重上。
  rate-on-everything:
    w_new: lr * (w - g)
    say:
      en: The learning rate scales only the slope, not the weight.
      zh: 学习率只乘斜率，不乘权重。
  weight-change-for-loss:
    loss_change: w_new - w
    say:
      en: That is the change in the weight. Multiply it by the slope to get the change in the loss.
      zh: 这是权重的变化量。再乘以斜率才是损失的变化量。
