title:
  en: One step with weight decay, by hand
  zh: 手算一步权重衰减
order: 22
given:
  w: pick(-4, -3, -2, 2, 3, 4, 5)
  grad: nonzero(-9, 9) / 10
  lr: pick(0.1, 0.2, 0.5)
  lam: pick(0.01, 0.02, 0.05, 0.1)
textbook: {w: 2, grad: 0.5, lr: 0.1, lam: 0.05}
prompt:
  en: |
    A weight is $w = {{ w }}$, and the gradient of the data loss there is {{ grad }}. The
    loss also has the penalty $\lambda w^2$ (with no ½), where $\lambda = {{ lam }}$. Take one
    step of gradient descent with learning rate {{ lr }}.
  zh: |
    某个权重为 $w = {{ w }}$，数据损失在该处的梯度为 {{ grad }}。损失中还有惩罚项 $\lambda w^2$（不带 ½），其中 $\lambda = {{ lam }}$。以学习率 {{ lr }} 做一步梯度下降。
steps:
  grad_total:
    ask:
      en: the gradient of the whole loss
      zh: 总损失的梯度
    value: grad + 2 * lam * w
  w_new:
    ask:
      en: the weight after the step
      zh: 更新后的权重
    value: sgd_step(w, grad_total, lr)
    how: $w - \alpha g = {{ w }} - {{ lr }} \times {{ grad_total | bracket }}$
decimals: 3
arithmetic: true
hints:
  - en: The whole loss has two parts, and so has its gradient.
    zh: 总损失有两部分，它的梯度也有两部分。
  - en: The derivative of $\lambda w^2$ is $2\lambda w$.
    zh: $\lambda w^2$ 的导数是 $2\lambda w$。
  - en: Add $2 \times {{ lam }} \times {{ w | bracket }}$ to {{ grad }}, then subtract {{ lr }} times that from w.
    zh: 把 $2 \times {{ lam }} \times {{ w | bracket }}$ 加到 {{ grad }} 上，再从 w 中减去这个和的 {{ lr }} 倍。
mistakes:
  pytorch-form:
    grad_total: grad + lam * w
    say:
      en: That is PyTorch's form, without the factor 2. The gradient of $\lambda w^2$ is $2\lambda w$.
      zh: 这是 PyTorch 的写法，没有系数 2。$\lambda w^2$ 的梯度是 $2\lambda w$。
  no-penalty:
    grad_total: grad
    say:
      en: You used no penalty at all. Add its gradient to the data gradient.
      zh: 你完全没有用到惩罚项。要把它的梯度加到数据梯度上。
  penalty-not-gradient:
    when: w != 2
    grad_total: grad + lam * w ** 2
    say:
      en: You added the penalty itself. Add its derivative.
      zh: 你加的是惩罚项本身。应当加它的导数。
  weights-grow:
    grad_total: grad - 2 * lam * w
    say:
      en: You subtracted the penalty's gradient, which pushes w away from 0.
      zh: 你减去了惩罚项的梯度，这会把 w 推离 0。
  uphill:
    w_new: w + lr * grad_total
    say:
      en: You added the gradient. Descent subtracts it.
      zh: 你加上了梯度。梯度下降应当减去它。
  no-rate:
    w_new: w - grad_total
    say:
      en: You left out the learning rate.
      zh: 你漏掉了学习率。
