title: One step of momentum
order: 10
prompt: |
  Update the velocity, $v \leftarrow \beta v - \alpha g$, and then move the weights by
  the new velocity, $w \leftarrow w + v$.

  `w`, `v` and `grad` are arrays of one shape, and `lr` is $\alpha$. Return the pair
  `(w, v)` after the step.
example: momentum_step([1, 2], [0.5, 0], [2, -4], 0.1, 0.8)
cases:
  from rest: momentum_step(normal(3), [0, 0, 0], normal(3), decimal(0.05, 0.4, 0.05), decimal(0.55, 0.85, 0.05))
  already moving: momentum_step(normal(3), normal(3), normal(3), decimal(0.05, 0.4, 0.05), decimal(0.55, 0.85, 0.05))
  a matrix: momentum_step(normal(2, 3), normal(2, 3), 3 * normal(2, 3), decimal(0.01, 0.09, 0.01), decimal(0.91, 0.99, 0.01))
  no gradient: momentum_step(normal(2), normal(2), [0, 0], decimal(0.05, 0.4, 0.05), decimal(0.1, 0.4, 0.05))
hints:
  - Work out the new velocity first. The weights depend on it.
  - The learning rate multiplies only the gradient, and $\beta$ only the old velocity.
  - After `v = beta * v - lr * grad`, return `w + v` and `v`.
mistakes:
  old-velocity-moves:
    w_new: w + v
    say: You move the weights by the old velocity. Update the velocity first.
  old-velocity-returned:
    return: (w_new, v)
    say: You return the old velocity, so the next step would forget this one.
  no-velocity:
    kept: 0
    say: That is plain descent. Keep $\beta$ times the old velocity.
  no-friction:
    kept: v
    say: You keep all of the old velocity. Multiply it by $\beta$.
  beta-fixed:
    beta: "0.9"
    say: You use 0.9 whatever `beta` is.
  uphill:
    push: lr * grad
    say: Your velocity adds the gradient and your weights add the velocity, so they climb.
  velocity-subtracted:
    w_new: w - v_new
    say: The velocity already points downhill. Add it to the weights.
  no-rate:
    push: -grad
    say: You left out the learning rate.
  rate-twice:
    w_new: w + lr * v_new
    say: The learning rate is already inside the velocity. You apply it twice.
  pytorch-form:
    v_new: kept + grad
    w_new: w - lr * v_new
    say: That is PyTorch's form, $v \leftarrow \beta v + g$. This problem uses $v \leftarrow \beta v - \alpha g$.
  negated-form:
    v_new: kept - push
    w_new: w - v_new
    say: That is the form that subtracts $\beta v + \alpha g$. This problem stores the velocity with the other sign.
  averaged-form:
    v_new: kept + (1 - beta) * grad
    w_new: w - lr * v_new
    say: That is the averaged form, with $(1 - \beta)g$. This problem uses $v \leftarrow \beta v - \alpha g$.
also_right:
  in-place:
    code: |
      def momentum_step(w, v, grad, lr, beta):
          v *= beta
          v -= lr * grad
          w += v
          return [w, v]
