title:
  en: Dropout as a layer
  zh: 把 Dropout 写成层
order: 90
defines: [Dropout]
prompt:
  en: |
    `Dropout(p, rng)` learns nothing, so `self.params` and `self.grads` are empty dicts.

    - In training, `forward(x, training)` draws afresh from `rng`. It sets each entry to 0 with probability `p`, and multiplies the rest by $1 / (1 - p)$.
    - When `training` is false, it returns `x` as it is.
    - `backward(grad_out)` follows a training pass, and returns the gradient for that pass's `x`.
  zh: |
    `Dropout(p, rng)` 没有要学习的参数，所以 `self.params` 和 `self.grads` 都是空字典。

    - 训练时，`forward(x, training)` 每次都从 `rng` 重新抽样，把每个元素以概率 `p` 置为 0，其余元素乘以 $1 / (1 - p)$。
    - `training` 为假时，原样返回 `x`。
    - `backward(grad_out)` 在一次训练模式的前向传播之后调用，返回对那次输入 `x` 的梯度。
forbid: [any dropout, autodiff]
example:
  given:
    x: np.array([[1.0, 2.0, 3.0, 4.0]])
    generator: rng()
  steps:
    _layer: Dropout(0.5, generator)
    in_training: _layer.forward(x, True)
    gradient: _layer.backward(np.ones((1, 4)))
    at_test_time: _layer.forward(x, False)
cases:
  training:
    draws: 2
    given:
      x: np.outer(uniform(1, 2, 40), normal(30))
      p: pick(0.2, 0.25)
      generator: rng()
    steps:
      _layer: Dropout(p, generator)
      two_passes: _layer.forward(x.copy(), True), _layer.forward(x.copy(), True)
  going back:
    draws: 2
    given:
      x: np.outer(uniform(1, 2, 40), normal(30))
      grad_out: np.outer(normal(40), uniform(1, 2, 30))
      p: pick(0.2, 0.25, 0.75)
      generator: rng()
    steps:
      _layer: Dropout(p, generator)
      _earlier: _layer.forward(x.copy(), True)
      out_and_grad: _layer.forward(x.copy(), True), _layer.backward(grad_out.copy())
  test time:
    draws: 2
    given:
      x: normal(5, 6) / 7
      p: pick(0.2, 0.3, 0.4)
      generator: rng()
    steps:
      _layer: Dropout(p, generator)
      _training: _layer.forward(x.copy(), True)
      test_out: _layer.forward(x.copy(), False)
      params_and_grads: '[_layer.params, _layer.grads]'
weights: {params_and_grads: 0}
properties:
  survivors scaled:
    holds: all(same(out, (out != 0) * x / (1 - p)) for out in two_passes)
    say:
      en: In training, each entry should be either 0, or its input times $1 / (1 - p)$.
      zh: 训练时，每个元素要么是 0，要么是其输入乘以 $1 / (1 - p)$。
  share dropped:
    holds: all(plausible_share(out == 0, p) for out in two_passes)
    say:
      en: The share of entries that you drop is too far from `p`.
      zh: 你丢弃的元素比例与 `p` 相差太大。
  independent:
    holds: |
      dropped, clash = two_passes[0] == 0, 2 * p * (1 - p)
      plausible_share(dropped[::2] != dropped[1::2], clash) and plausible_share(dropped[:, ::2] != dropped[:, 1::2], clash)
    say:
      en: Whole rows or columns share their fate. Each entry needs a draw of its own.
      zh: 整行或整列被一起丢弃或保留了。每个元素都要单独抽样。
  fresh each call:
    holds: not same(*two_passes)
    say:
      en: Two training passes drop the same entries. Each needs fresh draws.
      zh: 两次训练模式的前向传播丢弃了相同的元素。每次都要重新抽样。
  off at test time:
    holds: same(test_out, x)
    say:
      en: When `training` is false, return `x` as it is, with nothing dropped or scaled.
      zh: '`training` 为假时应当原样返回 `x`，既不丢弃也不缩放。'
  same mask going back:
    holds: out, grad_x = out_and_grad; plausible_share(grad_x == 0, p) and same(grad_x, (out != 0) * grad_out / (1 - p))
    say:
      en: The gradient should be 0 where the latest pass dropped an entry, and `grad_out` times $1 / (1 - p)$ elsewhere.
      zh: 最近一次前向传播丢弃的位置梯度应为 0，其余位置应为 `grad_out` 乘以 $1 / (1 - p)$。
partial: {most: 0.7, near: 0.75}
hints:
  - en: The forward pass is your `dropout` function. What must the layer remember for `backward`?
    zh: 前向传播就是你的 `dropout` 函数。这一层要为 `backward` 记住什么？
  - en: A dropped entry had no effect on the loss, so it gets no gradient. Do not draw again in `backward`.
    zh: 被丢弃的元素对损失没有影响，所以没有梯度。不要在 `backward` 里重新抽样。
  - en: Save `(rng.random(x.shape) >= p) / (1 - p)` on `self`, and multiply by it in both directions.
    zh: 把 `(rng.random(x.shape) >= p) / (1 - p)` 存在 `self` 上，前向和反向都乘以它。
mistakes:
  new-mask-going-back:
    backward.return: grad_out * (self.rng.random(grad_out.shape) >= self.p) / (1 - self.p)
    recognise: out, grad_x = out_and_grad; (grad_x == 0).any() and same(grad_x, (grad_x != 0) * grad_out / (1 - p)) and not same(grad_x == 0, out == 0)
    say:
      en: Your `backward` drops other entries than the latest `forward` did. Save that mask, and use it again.
      zh: 你的 `backward` 丢弃的元素与最近一次 `forward` 不同。请保存那次的掩码并再次使用。
  gradient-not-scaled:
    backward.return: grad_out * (self.factor > 0)
    recognise: out, grad_x = out_and_grad; same(grad_x, (out != 0) * grad_out) and grad_x.any() and same(out, (out != 0) * x / (1 - p))
    say:
      en: The survivors were multiplied by $1 / (1 - p)$, so their gradients must be too.
      zh: 保留的元素乘过 $1 / (1 - p)$，它们的梯度也要乘。
  keep-and-drop-swapped:
    kept: self.rng.random(x.shape) < self.p
    recognise: plausible_share(two_passes[0] != 0, p)
    say:
      en: You keep entries with probability `p`. Here `p` is the chance of being dropped.
      zh: 你以概率 `p` 保留元素。这里 `p` 是被丢弃的概率。
  drops-at-test-time:
    training: "True"
    recognise: test_out.any() and same(test_out, (test_out != 0) * x / (1 - p))
    say:
      en: You scale by $1 / (1 - p)$ even when `training` is false. Return `x` as it is then, with nothing dropped or scaled.
      zh: '`training` 为假时你仍在乘以 $1 / (1 - p)$。这时应当原样返回 `x`，既不丢弃也不缩放。'
  no-scaling:
    forward.self.factor: kept
    recognise: out = two_passes[0]; out.any() and same(out, (out != 0) * x)
    say:
      en: The survivors are not scaled up, so the layer's expected output shrinks.
      zh: 保留的元素没有被放大，所以这一层输出的期望变小了。
also_right:
  binomial:
    kept: self.rng.binomial(1, 1 - self.p, x.shape)
equivalent:
  self.rng.random(x.shape) >= self.p -> self.rng.random(x.shape) > self.p: A draw is almost never exactly p.
