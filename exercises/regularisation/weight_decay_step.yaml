title: One step with weight decay
order: 20
prompt: |
  Take one step of gradient descent on the data loss plus the penalty
  $\lambda \sum w^2$ (with no ½), and return the new weights.

  `grad` is the gradient of the data loss alone, with the shape of `w`. `lr` is
  the learning rate and `lam` is $\lambda$.
example: weight_decay_step([2, -1], [0.5, 0.5], 0.1, 0.05)
cases:
  a vector: weight_decay_step(normal(3), normal(3), decimal(0.05, 0.4, 0.05), decimal(0.05, 0.3, 0.01))
  a matrix: weight_decay_step(normal(2, 3), normal(2, 3), decimal(0.05, 0.4, 0.05), decimal(0.05, 0.3, 0.01))
  no data gradient: weight_decay_step(3 * normal(2), [0, 0], decimal(0.05, 0.4, 0.05), decimal(0.05, 0.3, 0.01))
hints:
  - What is the derivative of $\lambda w^2$ with respect to $w$?
  - Add the penalty's gradient to `grad`, then take an ordinary step with the total.
  - The total gradient is `grad + 2 * lam * w`.
mistakes:
  pytorch-form:
    penalty_grad: lam * w
    say: That is PyTorch's form, which adds $\lambda w$. The penalty here has no ½, so its gradient is $2\lambda w$.
  no-penalty:
    penalty_grad: 0
    say: That is plain descent. The penalty's gradient is missing.
  penalty-not-gradient:
    penalty_grad: lam * w ** 2
    say: You add the penalty itself. Add its derivative.
  penalty-summed:
    penalty_grad: 2 * lam * w.sum()
    say: Each weight's gradient involves only that weight, so there is no sum in it.
  l1-gradient:
    penalty_grad: lam * np.sign(w)
    say: That is the gradient of the L1 penalty. This one is L2.
  weights-grow:
    total: grad - penalty_grad
    say: Your penalty pushes the weights away from 0. Its gradient is added to `grad`.
  decay-without-rate:
    return: w - lr * grad - penalty_grad
    say: The learning rate multiplies the penalty's gradient too.
  decay-after-step:
    return: (w - lr * grad) * (1 - 2 * lr * lam)
    say: You shrink the weights after the step. Both gradients are taken at the old weights.
  uphill:
    return: w + lr * total
    say: You add the gradient. Descent subtracts it.
also_right:
  shrink-first:
    return: (1 - 2 * lr * lam) * w - lr * grad
