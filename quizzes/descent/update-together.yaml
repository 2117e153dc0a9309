title:
  en: Two parameters, one step
  zh: 两个参数，一步更新
order: 20
given:
  x: pick(-2, 2, 3)
  y: integer(-4, 6)
  w: nonzero(-3, 3)
  b: nonzero(-3, 3)
  lr: pick(0.01, 0.02, 0.05)
require:
  - 0 < abs(w * x + b - y) <= 5
prompt:
  en: |
    A model predicts $\hat{y} = wx + b$, and its loss is $L = (\hat{y} - y)^2$. Now $w = {{ w }}$ and $b = {{ b }}$.
    Take one step of gradient descent on the sample $x = {{ x }}$, $y = {{ y }}$, with the learning rate $\alpha = {{ lr }}$.
  zh: |
    模型的预测为 $\hat{y} = wx + b$，损失为 $L = (\hat{y} - y)^2$。当前 $w = {{ w }}$，$b = {{ b }}$。在样本 $x = {{ x }}$、$y = {{ y }}$ 上，以学习率 $\alpha = {{ lr }}$ 做一步梯度下降。
steps:
  _error:
    value: w * x + b - y
    how: $\hat{y} - y = {{ w }} \times {{ x | bracket }} {{ b | signed }} - {{ y | bracket }}$
  dL_dw:
    ask: $\partial L / \partial w$
    value: 2 * _error * x
    how: $2(\hat{y} - y)x = 2 \times {{ _error | bracket }} \times {{ x | bracket }}$
  w_new:
    ask:
      en: the new $w$
      zh: 新的 $w$
    value: sgd_step(w, dL_dw, lr)
    how: $w - \alpha \, \partial L / \partial w = {{ w }} - {{ lr }} \times {{ dL_dw | bracket }}$
  _dL_db:
    value: 2 * _error
    how:
      en: Both gradients are taken at the old parameters, so $\partial L / \partial b = 2 \times {{ _error | bracket }}$.
      zh: 两个梯度都在旧参数处计算，所以 $\partial L / \partial b = 2 \times {{ _error | bracket }}$。
  b_new:
    ask:
      en: the new $b$
      zh: 新的 $b$
    value: sgd_step(b, _dL_db, lr)
    how: $b - \alpha \, \partial L / \partial b = {{ b }} - {{ lr }} \times {{ _dL_db | bracket }}$
decimals: 3
arithmetic: true
hints:
  - en: Start with the prediction and its error, $\hat{y} - y$.
    zh: 先算出预测值和误差 $\hat{y} - y$。
  - en: By the chain rule, the gradients are $2(\hat{y} - y)x$ and $2(\hat{y} - y)$.
    zh: 由链式法则，两个梯度分别是 $2(\hat{y} - y)x$ 和 $2(\hat{y} - y)$。
  - en: The error is {{ _error }}. Use it for both gradients, before either parameter moves.
    zh: 误差是 {{ _error }}。在任何参数改变之前，用它算出两个梯度。
mistakes:
  updated-in-turn:
    _dL_db: 2 * (w_new * x + b - y)
    say:
      en: You used the new $w$ in the gradient for $b$. Every gradient is computed before any update.
      zh: 你在求 $b$ 的梯度时用了新的 $w$。所有梯度都要在更新之前算完。
  no-factor-two:
    dL_dw: _error * x
    _dL_db: _error
    say:
      en: The derivative of a square has a factor of 2, and this loss has no ½ to cancel it.
      zh: 平方求导会产生系数 2，而这个损失没有 ½ 来抵消它。
  input-left-out:
    dL_dw: 2 * _error
    say:
      en: That is the gradient for $b$. For $w$, multiply by the input.
      zh: 这是 $b$ 的梯度。求 $w$ 的梯度还要乘以输入。
  error-reversed:
    _error: y - w * x - b
    say:
      en: Your gradient has the wrong sign. It is $2(\hat{y} - y)x$, with the prediction first.
      zh: 梯度的符号反了。应为 $2(\hat{y} - y)x$，预测值在前。
  uphill:
    w_new: w + lr * dL_dw
    b_new: b + lr * _dL_db
    say:
      en: You added the gradients. Descent subtracts them.
      zh: 你加上了梯度。梯度下降应减去梯度。
  same-gradient-twice:
    _dL_db: dL_dw
    say:
      en: You moved $b$ by the gradient for $w$. Its own gradient has no factor $x$.
      zh: 你用 $w$ 的梯度更新了 $b$。$b$ 自己的梯度不含因子 $x$。
