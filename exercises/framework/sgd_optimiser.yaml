title:
  en: An optimiser with momentum
  zh: 带动量的优化器
order: 70
defines: [SGD]
prompt:
  en: |
    `SGD(layers, lr, beta)` looks after a list of layers. Each array $w$ in each `layer.params` has a velocity $v$ of its own, which starts at 0.

    `step()` updates them all: $v \leftarrow \beta v - \alpha g$, then $w \leftarrow w + v$. Here $\alpha$ is `lr`,
    and $g$ is what `layer.grads` now holds under the same key. It returns nothing.
  zh: |
    `SGD(layers, lr, beta)` 管理一个由层组成的列表。每个 `layer.params` 里的每个数组 $w$ 都有自己的速度 $v$，初值为 0。

    `step()` 更新所有参数：先 $v \leftarrow \beta v - \alpha g$，再 $w \leftarrow w + v$。其中 $\alpha$ 是 `lr`，$g$ 是此刻 `layer.grads` 中同一个键下的梯度。它没有返回值。
forbid: [torch]
cases:
  three steps:
    given:
      W1: uniform(0.2, 1, 2, 2)
      W2: uniform(0.2, 1, 2, 2)
      x: uniform(0.2, 1, 2, 2)
      lr: pick(0.02, 0.03, 0.05)
      beta: pick(0.6, 0.8, 0.9)
    steps:
      _layers: '[Dense(W1.copy(), np.zeros(2)), ReLU(), Dense(W2.copy(), np.zeros(2))]'
      _model: Sequential(_layers)
      _optimiser: SGD(_layers, lr, beta)
      after_one: |
        _model.backward(_model.forward(x, True))
        _optimiser.step()
        _layers[0].params
      after_three: |
        for _ in range(2):
            _model.backward(_model.forward(x, True))
            _optimiser.step()
        _layers[2].params
weights: {after_three: 2}
partial: {most: 0.7, near: 0.75}
hints:
  - en: Use two loops, one over the layers and one over the names in `layer.params`.
    zh: 用两重循环：一重遍历各层，一重遍历 `layer.params` 里的名字。
  - en: The velocities must last from step to step, so keep them on `self`. Two layers may both have a `"W"`.
    zh: 速度要从一步保留到下一步，所以要存在 `self` 上。两个层可能都有 `"W"`。
  - en: Keep a dict whose keys are `(layer number, name)`, and read it with `.get(key, 0)`. Assign the result to `layer.params[name]`.
    zh: 用一个以 `(层的序号, 名字)` 为键的字典，通过 `.get(key, 0)` 读取。把结果赋给 `layer.params[name]`。
mistakes:
  velocity-forgotten:
    old: "0"
    say:
      en: The velocity starts from 0 at every step. Store the new one on `self`.
      zh: 每一步的速度都从 0 开始。请把新的速度存到 `self` 上。
  shared-velocity:
    key: name
    say:
      en: Layers share a velocity when their parameters have the same name. Keep one for each layer and name.
      zh: 参数同名的层共用了一个速度。每一层的每个参数都要有自己的速度。
  never-stored:
    layer.params[name]: layer.params[name]
    say:
      en: The parameters never change. Check that you assign the new values to `layer.params[name]`, since `param = param + v` only renames a local variable.
      zh: 参数从未改变。请检查是否把新值赋给了 `layer.params[name]`，因为 `param = param + v` 只改变局部变量。
  uphill:
    velocity: self.beta * old + self.lr * grad
    credit: 0.25
    say:
      en: Your parameters move uphill. The minus sign belongs in exactly one of the two updates.
      zh: 你的参数在往上坡走。两个更新式里应当恰好有一个带负号。
  averaged:
    velocity: self.beta * old - (1 - self.beta) * self.lr * grad
    credit: 0.75
    say:
      en: You scale the gradient by `1 - beta`, as some books do. Leave that factor out here.
      zh: 你像某些教材那样把梯度乘了 `1 - beta`。这里不要这个因子。
also_right:
  rate-applied-last:
    velocity: self.beta * old + grad
    layer.params[name]: layer.params[name] - self.lr * velocity
