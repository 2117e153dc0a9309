title:
  en: Training one neuron by hand
  zh: 手算训练一个神经元
order: 50
given:
  x: "[pick(-2, 2, 3), pick(-1, 1)]"
  w: nonzero(-5, 5, 2) / 10
  b: nonzero(-5, 5) / 10
  y: integer(0, 1)
  lr: pick(0.1, 0.2, 0.5)
require:
  - abs(w @ x + b) > 0.15
prompt:
  en: |
    A neuron predicts $\hat{y} = \sigma(w \cdot x + b)$, where $\sigma$ is the sigmoid, with $w = {{ w }}$ and $b = {{ b }}$.
    Its loss is binary cross-entropy. Take one step of gradient descent on the sample $x = {{ x }}$, whose label
    is $y = {{ y }}$, with the learning rate $\alpha = {{ lr }}$.
  zh: |
    一个神经元的预测是 $\hat{y} = \sigma(w \cdot x + b)$，其中 $\sigma$ 是 sigmoid，$w = {{ w }}$，$b = {{ b }}$。损失是二元交叉熵。样本为 $x = {{ x }}$，标签为 $y = {{ y }}$。以学习率 $\alpha = {{ lr }}$ 做一步梯度下降。
steps:
  _z:
    value: w @ x + b
    how: $z = {{ w[0] }} \times {{ x[0] | bracket }} + {{ w[1] | bracket }} \times {{ x[1] | bracket }} {{ b | signed }}$
  y_hat:
    ask:
      en: the prediction before the step
      zh: 更新前的预测值
    value: sigmoid(_z)
    how: $\hat{y} = 1 / (1 + e^{ {{ -_z }} })$
  dL_db:
    ask: $\partial L / \partial b$
    value: y_hat - y
    how:
      en: For a sigmoid with cross-entropy, $\partial L / \partial b = \hat{y} - y$.
      zh: sigmoid 配合交叉熵时，$\partial L / \partial b = \hat{y} - y$。
  dL_dw:
    ask: $\partial L / \partial w$
    value: dL_db * x
    how: $(\hat{y} - y)x = {{ dL_db | round(4) }} \times {{ x }}$
  w_new:
    ask:
      en: the weights after the step
      zh: 更新后的权重
    value: sgd_step(w, dL_dw, lr)
    how: ${{ w }} - {{ lr }} \times {{ dL_dw | round(4) }}$
decimals: 3
arithmetic: true
hints:
  - en: 'Do the forward pass first: $z$, and then $\hat{y} = 1 / (1 + e^{-z})$.'
    zh: 先做前向传播：算出 $z$，再算 $\hat{y} = 1 / (1 + e^{-z})$。
  - en: With a sigmoid and cross-entropy, $\partial L / \partial z$ is simply prediction minus label.
    zh: sigmoid 配合交叉熵时，$\partial L / \partial z$ 就是预测值减去标签。
  - en: Here $z = {{ _z }}$. Each weight's gradient is $\hat{y} - y$ times its own input.
    zh: 这里 $z = {{ _z }}$。每个权重的梯度是 $\hat{y} - y$ 乘以它自己的输入。
mistakes:
  no-bias:
    _z: w @ x
    say:
      en: You left the bias out of $z$.
      zh: 你算 $z$ 时漏掉了偏置。
  sigmoid-flipped:
    y_hat: sigmoid(-_z)
    say:
      en: Your sigmoid has $e^{z}$ where it needs $e^{-z}$.
      zh: 你的 sigmoid 把 $e^{-z}$ 写成了 $e^{z}$。
  error-reversed:
    dL_db: y - y_hat
    say:
      en: The gradient is prediction minus label, not label minus prediction.
      zh: 梯度是预测值减标签，而不是标签减预测值。
  slope-twice:
    dL_db: (y_hat - y) * y_hat * (1 - y_hat)
    say:
      en: You multiplied by the sigmoid's slope. With cross-entropy it has already cancelled in $\hat{y} - y$.
      zh: 你多乘了 sigmoid 的导数。配合交叉熵时，它在 $\hat{y} - y$ 中已经约掉了。
  weights-for-inputs:
    dL_dw: dL_db * w
    say:
      en: You multiplied by the weights. A weight's gradient has its input as the factor.
      zh: 你乘的是权重。权重的梯度应乘以对应的输入。
  uphill:
    w_new: w + lr * dL_dw
    say:
      en: You added the gradient. Descent subtracts it.
      zh: 你加上了梯度。梯度下降应减去梯度。
