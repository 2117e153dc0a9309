title: {en: An optimiser with momentum, zh: 带动量的优化器}
order: 4
prompt:
  en: |
    Each parameter of each layer has its own velocity `v`, which starts at 0. For each one, `step` sets
    `v = beta * v + grad`, and takes `lr * v` from the parameter in `layer.params`. The gradient is under the
    same key in `layer.grads`.
  zh: |
    每一层的每个参数都有自己的速度 `v`，初值为 0。`step` 对每个参数令 `v = beta * v + grad`，再从 `layer.params` 里的参数中减去 `lr * v`。梯度在 `layer.grads` 的同一个键下。
cases:
  ten steps:
    given:
      W1: uniform(-1, 1, 2, 2)
      W2: uniform(-1, 1, 2, 2)
      x: uniform(-1, 1, 3, 2)
      lr: pick(0.02, 0.03, 0.05)
      beta: pick(0.6, 0.8, 0.9)
    steps:
      _layers: '[Linear(W1.copy(), np.zeros(2)), Linear(W2.copy(), np.ones(2))]'
      _net: Sequential(_layers)
      _optimiser: Momentum(_layers, lr, beta)
      after_one: |
        _net.backward(_net.forward(x))
        _optimiser.step()
        _layers[0].params
      after_ten: |
        for _ in range(9):
            _net.backward(_net.forward(x))
            _optimiser.step()
        _layers[1].params
weights: {after_ten: 3}
mistakes:
  forgetful:
    old: 0
    say:
      en: The velocity starts from 0 at every step. Keep it on `self` between steps.
      zh: 每一步的速度都从 0 开始。应把它保存在 `self` 上，留给下一步。
  shared-velocity:
    key: name
    say:
      en: Layers share a velocity when their parameters have the same name. Keep one for each layer.
      zh: 参数同名的层共用了同一个速度。每一层应各有自己的速度。
  averaged:
    new: self.beta * old + (1 - self.beta) * grad
    credit: 0.6
    say:
      en: You scale the gradient by `1 - beta`, as some books do. Here it is added whole.
      zh: 你像某些教材那样把梯度乘了 `1 - beta`。这里应把梯度整个加上。
