title:
  en: A chain of layers
  zh: 把各层串起来
order: 50
defines: [Sequential]
prompt:
  en: |
    `Sequential(layers)` keeps a list of layers, such as your `Dense` and `ReLU`, as `self.layers`.

    - `forward(x, training)` passes `x` through each in turn, and returns the last output. Every layer is told `training`.
    - `backward(grad_out)` passes the gradient back through them all, and returns the gradient for `x`.
  zh: |
    `Sequential(layers)` 把由层（例如你写的 `Dense` 和 `ReLU`）组成的列表保存为 `self.layers`。

    - `forward(x, training)` 让 `x` 依次通过各层，返回最后的输出。每一层都要收到 `training`。
    - `backward(grad_out)` 让梯度反向通过所有层，返回对 `x` 的梯度。
forbid: [torch]
cases:
  three layers:
    given:
      W1: uniform(0.2, 1.5, 2, 2) * [[1, 1], [-1, -1]]
      W2: normal(2, 2)
      b: uniform(-0.1, 0.1, 2)
      x: uniform(0.5, 2, 2, 2) * [[1], [-1]]
      grad_out: normal(2, 2)
    steps:
      _model: Sequential([Dense(W1, b), ReLU(), Dense(W2, -b)])
      out: _model.forward(x, True)
      grad_x: _model.backward(grad_out)
      first_grad_W: _model.layers[0].grads["W"]
      next_out: _model.forward(-x, True)
  a layer with two modes:
    given:
      x: normal(2, 2)
    steps:
      _class: |
        class Modes:
            def forward(self, x, training):
                return 2 * x if training else x + 1
      _model: Sequential([Modes(), Modes()])
      both_modes: np.vstack([_model.forward(x, True), _model.forward(x, False)])
weights: {three layers: 3}
partial: {most: 0.7, near: 0.75}
hints:
  - en: Each method is one loop. What one layer returns is what the next one gets.
    zh: 每个方法都只是一个循环。一层的返回值就是下一层的输入。
  - en: The gradient starts at the last layer.
    zh: 梯度从最后一层开始传。
  - en: Loop over `reversed(self.layers)`, with `grad_out = layer.backward(grad_out)`.
    zh: 遍历 `reversed(self.layers)`，执行 `grad_out = layer.backward(grad_out)`。
mistakes:
  same-order:
    last_first: self.layers
    say:
      en: Your `backward` goes from the first layer to the last. Start at the last.
      zh: 你的 `backward` 从第一层走到了最后一层。应当从最后一层开始。
  reversed-for-good:
    last_first: self.layers.reverse() or self.layers
    say:
      en: The layers stay reversed after `backward`, as `list.reverse` leaves them. Use `reversed`.
      zh: '`backward` 之后各层的顺序仍是反的，`list.reverse` 就会这样。请用 `reversed`。'
  gradient-not-handed-on:
    grad@2: layer.backward(grad_out)
    say:
      en: Every layer gets the same `grad_out`. Give each what the layer after it returned.
      zh: 每一层收到的都是同一个 `grad_out`。应当把后一层的返回值交给它。
  always-training:
    training: "True"
    say:
      en: Your layers are always told that they are training. Pass `training` on.
      zh: 你的各层总是被告知正在训练。请把 `training` 传下去。
also_right:
  reversed:
    last_first: reversed(self.layers)
