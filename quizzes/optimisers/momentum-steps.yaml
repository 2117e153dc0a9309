title: Two steps of momentum
order: 20
given:
  target: integer(2, 9)
  lr: pick(0.05, 0.1, 0.2)
  beta: pick(0.5, 0.8, 0.9)
textbook: {target: 3, lr: 0.1, beta: 0.9}
prompt: |
  Minimise $L(w) = (w - {{ target }})^2$ from $w_0 = 0$ and $v_0 = 0$, with learning rate
  $\alpha = {{ lr }}$ and momentum $\beta = {{ beta }}$. Each step does
  $v \leftarrow \beta v - \alpha L'(w)$ and then $w \leftarrow w + v$.

  Give the velocity and the weight after each of the first two steps.
steps:
  _g1: 2 * (0 - target)
  v1:
    value: momentum_step(0, 0, _g1, lr, beta)[1]
    how: $v_1 = {{ beta }} \times 0 - {{ lr }} \times {{ _g1 | bracket }}$
  w1: 0 + v1
  _g2: 2 * (w1 - target)
  v2:
    value: momentum_step(w1, v1, _g2, lr, beta)[1]
    how: $v_2 = {{ beta }} \times {{ v1 }} - {{ lr }} \times {{ _g2 | bracket }}$
  w2: w1 + v2
decimals: 3
hints:
  - The gradient is $L'(w) = 2(w - {{ target }})$.
  - With no velocity yet, the first step is the same as in plain descent.
  - For the second step, take the gradient at $w_1 = {{ w1 }}$, and keep {{ beta }} of $v_1$.
mistakes:
  stale-gradient:
    _g2: _g1
    say: You reused the first gradient. Take the second one at w1.
  no-velocity:
    v2: -lr * _g2
    say: That is plain descent, with no velocity. Keep {{ beta }} times v1.
  no-friction:
    v2: v1 - lr * _g2
    say: You kept all of v1. Multiply it by $\beta$.
  no-factor-two:
    _g1: 0 - target
    _g2: w1 - target
    say: The derivative of a square has a factor of 2.
  uphill:
    v1: lr * _g1
    v2: beta * v1 + lr * _g2
    say: You added the gradient, so w moves away from the minimum.
  look-ahead:
    _g2: 2 * (w1 + beta * v1 - target)
    say: That is Nesterov's form, which looks ahead. This problem takes the gradient at w1.
  pytorch-form:
    v1: _g1
    w1: 0 - lr * v1
    v2: beta * v1 + _g2
    w2: w1 - lr * v2
    say: That is PyTorch's velocity, $\beta v + g$. The weights agree, but this problem uses $\beta v - \alpha g$.
  averaged-form:
    v1: -(1 - beta) * lr * _g1
    v2: beta * v1 - (1 - beta) * lr * _g2
    say: That is the averaged form, with $(1 - \beta)$ on the gradient. This problem has no such factor.
