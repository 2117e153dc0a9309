title:
  en: A network as a module
  zh: 把网络写成模块
order: 40
requires: [torch]
defines: [TorchMLP]
prompt:
  en: |
    Write a classifier as an `nn.Module`: a linear layer from `n_in` to `n_hidden`, a ReLU, and a linear layer to `n_out` logits.
    Name the layers as you like. `x` has one sample per row.
  zh: |
    把一个分类器写成 `nn.Module`：先是从 `n_in` 到 `n_hidden` 的线性层，接着是 ReLU，最后是输出 `n_out` 个 logit 的线性层。各层的名字随你取。`x` 每行一个样本。
example:
  given:
    x: torch.ones(5, 4)
  steps:
    _model: TorchMLP(4, 8, 3)
    parameters: sum(p.numel() for p in _model.parameters())
    shape: list(_model(x).shape)
cases:
  with known weights:
    given:
      hidden: integer(5, 7)
      weights: '[torch.tensor(normal(*shape)).float() for shape in [(hidden, 4), (hidden,), (3, hidden), (3,)]]'
      x: torch.tensor(normal(5, 4)).float()
    steps:
      _model: TorchMLP(4, hidden, 3)
      parameters: sum(p.numel() for p in _model.parameters())
      _fill: '[p.data.copy_(w) for p in _model.parameters() for w in weights if p.shape == w.shape]'
      logits: _model(x)
weights: {logits: 3}
tolerance: {relative: 1e-3, absolute: 1e-4}
partial: {most: 0.7, near: 0.75}
hints:
  - en: Make the layers once, in `__init__`, and use them in `forward`.
    zh: 各层只在 `__init__` 里创建一次，在 `forward` 里使用。
  - en: Start with `super().__init__()`, and put each `nn.Linear(inputs, outputs)` on `self`.
    zh: 先调用 `super().__init__()`，再把每个 `nn.Linear(inputs, outputs)` 放到 `self` 上。
  - en: '`forward` returns `self.output(torch.relu(self.hidden(x)))`, with nothing after it.'
    zh: '`forward` 返回 `self.output(torch.relu(self.hidden(x)))`，后面不再加任何东西。'
mistakes:
  no-activation:
    a: z
    say:
      en: No ReLU acts between your layers, so together they are just one linear layer. Check that `forward` applies it, and passes on what it returns.
      zh: 两层之间没有 ReLU 起作用，合起来仍然只是一个线性层。请检查 `forward` 是否用了它，并把它的返回值传了下去。
  softmax-at-the-end:
    return: self.output(a).softmax(dim=1)
    or:
      - return: self.output(a).log_softmax(dim=1)
    credit: 0.5
    say:
      en: You end with a softmax or its logarithm. Return the logits, since the loss applies softmax itself.
      zh: 你在最后做了 softmax（或取了它的对数）。请直接返回 logit，损失函数自己会做 softmax。
  relu-at-the-end:
    return: torch.relu(self.output(a))
    credit: 0.5
    say:
      en: You apply ReLU to the output too. Logits must be free to be negative.
      zh: 你对输出也用了 ReLU。logit 应当可以取负值。
  another-activation:
    a: torch.sigmoid(z)
    or:
      - a: torch.tanh(z)
    credit: 0.5
    say:
      en: Your hidden layer uses a sigmoid or tanh. This network has a ReLU.
      zh: 你的隐藏层用了 sigmoid 或 tanh。这个网络用的是 ReLU。
  no-biases:
    __init__.self.hidden: nn.Linear(n_in, n_hidden, bias=False)
    __init__.self.output: nn.Linear(n_hidden, n_out, bias=False)
    credit: 0.5
    say:
      en: Your layers have no biases. `nn.Linear` has them unless you turn them off.
      zh: 你的层没有偏置。只要不特意关掉，`nn.Linear` 就带偏置。
