title:
  en: Check any layer's gradients
  zh: 检验任意一层的梯度
order: 60
prompt:
  en: |
    Test a layer's `backward` against its `forward`. As the loss, use `L = (layer.forward(x, True) * grad_out).sum()`.

    1. Run `forward`, then `backward(grad_out)`. The layer's claims are now in `layer.grads`.
    2. For each entry $w$ of each array in `layer.params`, measure $(L(w + h) - L(w - h)) / (2h)$, and put the entry back.

    Return a dict with the keys of `layer.params`. Each value is that array's largest absolute difference between claim and measurement.
    The layer in the example has a faulty `backward`, so its gaps are large.
  zh: |
    用一层的 `forward` 来检验它的 `backward`。损失取 `L = (layer.forward(x, True) * grad_out).sum()`。

    1. 先运行 `forward`，再运行 `backward(grad_out)`。这一层算出的梯度就在 `layer.grads` 里了。
    2. 对 `layer.params` 中每个数组的每个元素 $w$，测量 $(L(w + h) - L(w - h)) / (2h)$，然后把该元素恢复原值。

    返回一个字典，键与 `layer.params` 相同。每个值是该数组上算出的梯度与测量值之差的最大绝对值。示例中那一层的 `backward` 有错，所以差距很大。
forbid: [any gradcheck, autodiff]
cases:
  a faulty layer:
    draws: 8
    given:
      A: uniform(0.5, 1.5, 2, 2)
      c: uniform(0.5, 1.5, 2)
      x: normal(3, 2)
      grad_out: normal(3, 2)
      h: pick(0.05, 0.1)
    steps:
      _class: |
        class Faulty:
            def forward(self, x, training):
                self.out = (x @ self.params["A"].T + self.params["c"]) ** 3
                return self.out if training else x
            def backward(self, grad_out):
                self.grads = {"A": grad_out.T @ self.out, "c": grad_out.sum(axis=0)}
      _layer: Faulty()
      _params: _layer.params, _layer.grads = dict(A=A.copy(), c=c.copy()), {}
      gaps: check_gradients(_layer, x, grad_out, h)
      out_afterwards: _layer.forward(x, True)
weights: {gaps: 9}
partial: {most: 0.7, near: 0.75}
hints:
  - en: This is `numerical_gradient`, once for each array in `layer.params`.
    zh: 这就是对 `layer.params` 里的每个数组各做一次 `numerical_gradient`。
  - en: Use `for index in np.ndindex(param.shape)` to visit every entry, whatever the shape.
    zh: 用 `for index in np.ndindex(param.shape)` 可以遍历任意形状数组的每个元素。
  - en: Save `param[index]`, find L with it raised by `h` and lowered by `h`, and restore it. End with `np.abs(measured - layer.grads[name]).max()`.
    zh: 先保存 `param[index]`，分别求它加 `h` 和减 `h` 时的 L，再恢复原值。最后取 `np.abs(measured - layer.grads[name]).max()`。
mistakes:
  not-restored:
    param[index]@3: kept - h
    say:
      en: A nudged entry is not put back, so the check changes the layer. Restore each one before moving on.
      zh: 改动过的元素没有恢复，检验本身改变了这一层。测下一个之前先恢复原值。
  divided-by-h:
    measured[index]: (above - below) / h
    credit: 0.5
    say:
      en: You divide by `h`, but the two points are `2 * h` apart.
      zh: 你除以了 `h`，但两个点相距 `2 * h`。
  one-sided:
    measured[index]: (above - loss()) / h
    credit: 0.5
    say:
      en: You measure on one side only. Compare $w + h$ with $w - h$.
      zh: 你只在一侧测量。应当比较 $w + h$ 和 $w - h$。
  signed-gap:
    gaps[name]: difference.max()
    or:
      - gaps[name]: (-difference).max()
    say:
      en: You take the largest signed difference, which misses errors of the other sign. Take `np.abs` first.
      zh: 你取的是带符号的差的最大值，会漏掉另一个方向的误差。先取 `np.abs`。
  mean-gap:
    gaps[name]: np.abs(difference).mean()
    say:
      en: You average the gaps, which can hide one wrong entry. Take the largest.
      zh: 你对差距取了平均，这会掩盖个别出错的元素。应当取最大值。
