title: {en: An affine layer with a cache, zh: 带缓存的仿射层}
order: 1
defines: [affine_forward, affine_backward]
prompt:
  en: |
    `x` has shape (N, D), `W` (D, M) and `b` (M,). `affine_forward` returns `(out, cache)`, where `out` is
    `x @ W + b` and `cache` is anything you like. `affine_backward` gets the gradient of `out` and your
    cache, and returns `(dx, dW, db)`.
  zh: |
    `x` 的形状是 (N, D)，`W` 是 (D, M)，`b` 是 (M,)。`affine_forward` 返回 `(out, cache)`，其中 `out` 是 `x @ W + b`，`cache` 的内容由你决定。`affine_backward` 接收 `out` 的梯度和你的缓存，返回 `(dx, dW, db)`。
cases:
  forward and back:
    given:
      x: normal(4, 3)
      W: normal(3, 2)
      b: normal(2)
      dout: normal(4, 2)
    steps:
      out: _out, _cache = affine_forward(x, W, b); _out
      _other: affine_forward(2 * x, 2 * W, b)  # so a global variable will not do for a cache
      _grads: affine_backward(dout, _cache)
      dx: _grads[0]
      dW: _grads[1]
      db: _grads[2]
    edges:
      - {x: 'normal(1, 3)', dout: 'normal(1, 2)'}
      - {x: 'normal(2, 3)', dout: 'normal(2, 2)'}
weights: {dW: 2}
partial: {near: 0.5}
mistakes:
  no-bias:
    out: x @ W
    say: {en: Your `out` lacks the bias., zh: 你的 `out` 少了偏置。}
  averaged:
    dW: x.T @ dout / len(x)
    db: dout.mean(axis=0)
    credit: 0.5
    say:
      en: You average over the batch. Any averaging is already in `dout`, so add up.
      zh: 你对批量取了平均。平均的系数已经在 `dout` 里，只需求和。
  bias-wrong-axis:
    db: dout.sum(axis=1)
    say: {en: Your `db` adds along axis 1. Add over the samples., zh: 你的 `db` 沿第 1 轴求和。应对样本求和。}
