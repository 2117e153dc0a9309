title:
  en: BatchNorm as a layer
  zh: 把批量归一化写成层
order: 100
defines: [BatchNorm]
prompt:
  en: |
    `self.params` holds `"gamma"` (ones) and `"beta"` (zeros), each of length `features`. The layer also keeps a running mean (zeros) and a running variance (ones).

    `forward(x, training)` returns $\gamma (x - \mu) / \sqrt{\sigma^2 + \epsilon} + \beta$, with one sample per row.

    - In training, $\mu$ and $\sigma^2$ are each column's mean and variance (dividing by N). Each running value then becomes `momentum * old + (1 - momentum) * new`.
    - Otherwise $\mu$ and $\sigma^2$ are the running values, which do not change.

    `backward(grad_out)` follows a training pass. It puts the gradients of `"gamma"` and `"beta"` in `self.grads`, in place of the old ones, and returns the gradient for `x`.
  zh: |
    `self.params` 里有 `"gamma"`（全 1）和 `"beta"`（全 0），长度都是 `features`。这一层还保存滑动均值（初值全 0）和滑动方差（初值全 1）。

    `forward(x, training)` 返回 $\gamma (x - \mu) / \sqrt{\sigma^2 + \epsilon} + \beta$，`x` 每行一个样本。

    - 训练时，$\mu$ 和 $\sigma^2$ 是每一列的均值和方差（除以 N）。随后每个滑动值更新为 `momentum * old + (1 - momentum) * new`。
    - 其他时候，$\mu$ 和 $\sigma^2$ 取滑动值，且滑动值不变。

    `backward(grad_out)` 在一次训练模式的前向传播之后调用。它把 `"gamma"` 和 `"beta"` 的梯度存入 `self.grads`（取代旧值），并返回对 `x` 的梯度。
forbid: [any batch_norm, any BatchNorm1d, autodiff]
cases:
  training and then testing:
    draws: 3
    given:
      x: uniform(-3, 3, 4, 2) + [2, -1]
      unseen: normal(2, 2)
    steps:
      _layer: BatchNorm(2)
      out: _layer.forward(x, True)
      test_out: _layer.forward(unseen, False)
  a second batch with learned parameters:
    draws: 3
    given:
      gamma: uniform(1.2, 2, 3)
      beta: normal(3)
      momentum: pick(0.6, 0.7, 0.8)
      first: normal(4, 3)
      second: 2 * normal(5, 3) + 1
      grad_out: normal(5, 3)
    steps:
      _layer: BatchNorm(3, momentum, 0.1)
      _first: _layer.forward(first, True); _layer.backward(grad_out[:4])
      _update: _layer.params.update(gamma=gamma, beta=beta)
      out: _layer.forward(second, True)
      grad_x: _layer.backward(grad_out)
      grads: _layer.grads
      test_out: _layer.forward(first, False)
      one_sample: _layer.forward(first[:1], False)
weights: {a second batch with learned parameters: 2}
partial: {most: 0.7, near: 0.75}
hints:
  - en: Choose the mean and variance with an `if`. The rest of `forward` is the same in both modes.
    zh: 用一个 `if` 选出均值和方差。`forward` 的其余部分在两种模式下相同。
  - en: Only the training branch updates the running values. Keep them out of `self.params`, or an optimiser would look for their gradients.
    zh: 只有训练分支才更新滑动值。不要把它们放进 `self.params`，否则优化器会去找它们的梯度。
  - en: Save `x` in `forward`, and your `batchnorm_backward` can work out all three gradients.
    zh: 在 `forward` 里保存 `x`，三个梯度就都可以交给你的 `batchnorm_backward` 来算。
mistakes:
  batch-statistics-at-test-time:
    training: "True"
    say:
      en: You use the batch's own statistics even when `training` is false. Use the running ones then.
      zh: '`training` 为假时你仍在用批量自己的统计量。这时应当用滑动值。'
  never-updated:
    keep: "1"
    say:
      en: The running statistics never change. Store the new values on `self` in training.
      zh: 滑动统计量从未改变。训练时要把新值存到 `self` 上。
  momentum-reversed:
    keep: 1 - self.momentum
    credit: 0.75
    say:
      en: You give the weight `momentum` to the new batch. Here it goes to the old value.
      zh: 你把权重 `momentum` 给了新批量。这里它属于旧值。
  deviation-stored:
    forward.self.running_var: keep * self.running_var + (1 - keep) * x.std(axis=0)
    say:
      en: You blend the standard deviation into the running variance. Use its square.
      zh: 你把标准差混进了滑动方差。应当用它的平方。
  statistics-as-constants:
    via_mean: "0"
    via_variance: "0"
    say:
      en: Your gradient treats the batch's mean and variance as constants. They depend on `x` too.
      zh: 你的梯度把批量的均值和方差当成了常数。它们也依赖于 `x`。
  gamma-left-out:
    direct: grad_out
    say:
      en: Your gradient for `x` leaves out the factor $\gamma$.
      zh: 你对 `x` 的梯度漏掉了因子 $\gamma$。
