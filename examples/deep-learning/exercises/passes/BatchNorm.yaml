title: {en: Batch normalisation in two modes, zh: 批归一化的两种模式}
order: 2
prompt:
  en: |
    `forward` returns `gamma * (x - mean) / sqrt(var + eps) + beta`, for `x` of shape (N, D).

    - In training, `mean` and `var` are each column's own, with divisor N. The attributes `running_mean` and
      `running_var`, which start as zeros and ones, then move to `(1 - momentum) * old + momentum * new`.
    - Otherwise `mean` and `var` are the running ones, which stay as they are.
  zh: |
    `x` 的形状是 (N, D)，`forward` 返回 `gamma * (x - mean) / sqrt(var + eps) + beta`。

    - 训练时，`mean` 和 `var` 是每一列自己的均值和方差（除以 N）。属性 `running_mean` 和 `running_var` 起初为全 0 和全 1，每次更新为 `(1 - momentum) * old + momentum * new`。
    - 其他时候，`mean` 和 `var` 取滑动统计量，且不更新它们。
forbid: [torch]
cases:
  two batches and then a test:
    given:
      gamma: uniform(0.5, 2, 2)
      beta: normal(2)
      momentum: pick(0.2, 0.3, 0.4)
      first: normal(3, 2)
      second: normal(4, 2)
      unseen: normal(2, 2)
    steps:
      _layer: BatchNorm(gamma, beta, momentum, eps=0.01)
      train_out: _layer.forward(first, training=True)
      _again: _layer.forward(second, training=True)
      test_out: _layer.forward(unseen, training=False)
      running_mean: _layer.running_mean
      running_var: _layer.running_var
weights: {train_out: 2, test_out: 2}
mistakes:
  never-updated:
    forward.self.running_mean: self.running_mean
    forward.self.running_var: self.running_var
    say:
      en: The running statistics never change. Store the new values on `self` in training.
      zh: 滑动统计量从未改变。训练时要把新值存到 `self` 上。
  momentum-reversed:
    forward.self.running_mean: self.momentum * self.running_mean + (1 - self.momentum) * mean
    forward.self.running_var: self.momentum * self.running_var + (1 - self.momentum) * var
    credit: 0.6
    say:
      en: You give the weight `momentum` to the old value, as some libraries do. Here it goes to the new one.
      zh: 你像某些库那样把权重 `momentum` 给了旧值。这里它属于新值。
  always-training:
    training: True
    say:
      en: You use the batch's own statistics even when `training` is false.
      zh: 即使 `training` 为假，你也在用这一批数据自己的统计量。
  unbiased:
    var@1: x.var(axis=0, ddof=1)
    credit: 0.6
    say: {en: Your variance divides by N − 1. Divide by N., zh: 你的方差除以了 N − 1。应除以 N。}
