title: {en: An activation layer, zh: 激活层}
order: 2
prompt:
  en: |
    `forward` returns tanh of each entry. `backward` gets the gradient of the latest output, and returns that
    of its input. The layer learns nothing, so `self.params` and `self.grads` are empty dicts.
  zh: |
    `forward` 返回每个元素的 tanh。`backward` 接收最近一次输出的梯度，返回其输入的梯度。这一层没有要学习的参数，所以 `self.params` 和 `self.grads` 都是空字典。
cases:
  forward and back:
    given:
      x: normal(2, 3)
      dout: normal(2, 3)
    steps:
      _layer: Tanh()
      out: _layer.forward(x)
      dx: _layer.backward(dout)
mistakes:
  tanh-twice:
    slope: 1 - np.tanh(self.out) ** 2
    say:
      en: You take tanh of the stored output again. The slope is 1 minus the output squared.
      zh: 你对保存的输出又取了一次 tanh。斜率是 1 减去输出的平方。
  slope-only:
    backward.return: slope
    say: {en: You return the slope alone. Multiply it by `dout`., zh: 你只返回了斜率。还要乘以 `dout`。}
