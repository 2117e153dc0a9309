title: One step with weight decay, by hand
order: 25
given:
  w: pick(-4, -3, -2, 2, 3, 4, 5)
  grad: nonzero(-9, 9) / 10
  lr: pick(0.1, 0.2, 0.5)
  lam: pick(0.01, 0.02, 0.05, 0.1)
textbook: {w: 2, grad: 0.5, lr: 0.1, lam: 0.05}
prompt: |
  A weight is $w = {{ w }}$, and the gradient of the data loss there is {{ grad }}. The
  loss also has the penalty $\lambda w^2$ (with no ½), where $\lambda = {{ lam }}$. Take one
  step of gradient descent with learning rate {{ lr }}.
steps:
  grad_total:
    ask: the gradient of the whole loss
    value: grad + 2 * lam * w
  w_new:
    ask: the weight after the step
    value: sgd_step(w, grad_total, lr)
    how: $w - \alpha g = {{ w }} - {{ lr }} \times {{ grad_total | bracket }}$
decimals: 3
hints:
  - The whole loss has two parts, and so has its gradient.
  - The derivative of $\lambda w^2$ is $2\lambda w$.
  - Add $2 \times {{ lam }} \times {{ w | bracket }}$ to {{ grad }}, then subtract {{ lr }} times that from w.
mistakes:
  pytorch-form:
    grad_total: grad + lam * w
    say: That is PyTorch's form, without the factor 2. The gradient of $\lambda w^2$ is $2\lambda w$.
  no-penalty:
    grad_total: grad
    say: You used no penalty at all. Add its gradient to the data gradient.
  penalty-not-gradient:
    when: w != 2
    grad_total: grad + lam * w ** 2
    say: You added the penalty itself. Add its derivative.
  weights-grow:
    grad_total: grad - 2 * lam * w
    say: You subtracted the penalty's gradient, which pushes w away from 0.
  uphill:
    w_new: w + lr * grad_total
    say: You added the gradient. Descent subtracts it.
  no-rate:
    w_new: w - grad_total
    say: You left out the learning rate.
