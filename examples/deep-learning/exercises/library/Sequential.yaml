title: {en: A chain of layers, zh: 把各层串起来}
order: 3
prompt:
  en: |
    `layers` is a list of layers, such as your `Linear` and `Tanh`. `forward` passes `x` through them all.
    `backward` passes a gradient back through them all, and returns that of `x`.
  zh: |
    `layers` 是由层组成的列表，例如你写的 `Linear` 和 `Tanh`。`forward` 让 `x` 依次通过各层。`backward` 让梯度反向通过各层，并返回 `x` 的梯度。
cases:
  three layers:
    given:
      W1: normal(2, 2)
      W2: normal(2, 2)
      b: normal(2)
      x: normal(3, 2)
      dout: normal(3, 2)
    steps:
      _net: Sequential([Linear(W1, b), Tanh(), Linear(W2, -b)])
      out: _net.forward(x)
      dx: _net.backward(dout)
      next_out: _net.forward(-x)
weights: {dx: 2}
mistakes:
  same-order:
    backwards: self.layers
    say:
      en: Your `backward` goes from the first layer to the last. Start at the last.
      zh: 你的 `backward` 是从第一层走到最后一层。应从最后一层开始。
  reversed-for-good:
    backwards: self.layers.reverse() or self.layers
    say:
      en: The layers stay reversed after `backward`, as with `list.reverse`. Use `reversed`.
      zh: '`backward` 之后各层的顺序仍是反的，`list.reverse` 就会这样。请用 `reversed`。'
