title: {en: A linear layer, zh: 线性层}
order: 1
prompt:
  en: |
    Keep `W` and `b` in the dict `self.params`, under "W" and "b", where an optimiser may change them. `forward`
    returns `x @ W + b`. `backward` gets the gradient of the latest output. It puts the gradients of `W` and `b`
    in the dict `self.grads`, in place of any older ones, and returns that of `x`.
  zh: |
    把 `W` 和 `b` 存在字典 `self.params` 里，键为 "W" 和 "b"，优化器可能会修改它们。`forward` 返回 `x @ W + b`。`backward` 接收最近一次输出的梯度，把 `W` 和 `b` 的梯度放进字典 `self.grads`（取代旧值），并返回 `x` 的梯度。
cases:
  two passes:
    given:
      W: normal(3, 2)
      b: normal(2)
      x: normal(4, 3)
      dout: normal(4, 2)
    steps:
      _layer: Linear(W, b)
      out: _layer.forward(x)
      dx: _layer.backward(dout)
      _update: _layer.params["W"] = W / 2
      next_out: _layer.forward(x[::-1])
      grads: _layer.backward(dout); _layer.grads
weights: {grads: 2}
mistakes:
  averaged:
    dW: self.x.T @ dout / len(dout)
    db: dout.mean(axis=0)
    credit: 0.5
    say: {en: Your gradients are means over the batch. Sum them., zh: 你的梯度是对批量取的平均。应当求和。}
  accumulated:
    dW: self.grads.get("W", 0) + self.x.T @ dout
    db: self.grads.get("b", 0) + dout.sum(axis=0)
    credit: 0.5
    say:
      en: You add each gradient to the last one, as PyTorch does. Here `backward` replaces it.
      zh: 你像 PyTorch 那样把梯度累加到了上一次的梯度上。这里 `backward` 应取代旧值。
  first-input-kept:
    forward.self.x: getattr(self, "x", x)
    say: {en: You keep the first input for ever. Keep the latest., zh: 你一直保存着第一次的输入。应保存最近一次的。}
