title:
  en: A module of any depth
  zh: 任意深度的模块
order: 50
requires: [torch]
defines: [TorchStack]
prompt:
  en: |
    `sizes` lists a network's widths from input to output, so `[4, 8, 3]` means two linear layers. Write it as an `nn.Module`,
    with a ReLU after every layer but the last. An optimiser must be able to find all the weights in `parameters()`.
  zh: |
    `sizes` 从输入到输出依次列出网络的宽度，例如 `[4, 8, 3]` 表示两个线性层。把它写成 `nn.Module`，除最后一层外，每层之后都接 ReLU。优化器要能从 `parameters()` 里找到全部权重。
example:
  given:
    x: torch.ones(5, 4)
  steps:
    _model: TorchStack([4, 8, 8, 3])
    parameters: sum(p.numel() for p in _model.parameters())
    shape: list(_model(x).shape)
cases:
  with known weights:
    given:
      sizes: '[2, *sample([5, 6, 7, 8], integer(2, 3)), 3]'
      weights: '[torch.tensor(normal(*shape)).float() for m, n in zip(sizes, sizes[1:]) for shape in [(n, m), (n,)]]'
      x: torch.tensor(normal(5, 2)).float()
    steps:
      _model: TorchStack([int(n) for n in sizes])
      parameters: sum(p.numel() for p in _model.parameters())
      _fill: '[p.data.copy_(w) for p in _model.parameters() for w in weights if p.shape == w.shape]'
      logits: _model(x) if list(_model.parameters()) else "no parameters"
    edges:
      - {sizes: '[2, 3]'}
weights: {logits: 3}
tolerance: {relative: 1e-3, absolute: 1e-4}
partial: {most: 0.7, near: 0.75}
hints:
  - en: Each pair of neighbours in `sizes` makes one `nn.Linear`.
    zh: '`sizes` 里每两个相邻的数对应一个 `nn.Linear`。'
  - en: A module does not look inside a plain Python list. Use `nn.ModuleList` or `nn.Sequential`.
    zh: 模块不会查看普通 Python 列表里的内容。请用 `nn.ModuleList` 或 `nn.Sequential`。
  - en: In `forward`, loop over `self.layers[:-1]` with a ReLU, and then apply `self.layers[-1]` alone.
    zh: 在 `forward` 里遍历 `self.layers[:-1]`，每层后接 ReLU，最后单独用 `self.layers[-1]`。
mistakes:
  plain-list:
    __init__.self.layers: layers
    say:
      en: Your module has no parameters, so nothing would be trained. Make the layers in `__init__`, and keep them in an `nn.ModuleList`, not a plain list.
      zh: 你的模块没有任何参数，也就什么都训练不了。请在 `__init__` 里创建各层，并放进 `nn.ModuleList`，不要用普通列表。
  relu-at-the-end:
    return: torch.relu(last(x))
    credit: 0.5
    say:
      en: You apply ReLU after the last layer too. Its output should be left as it is.
      zh: 你在最后一层之后也用了 ReLU。最后一层的输出应保持原样。
  no-activation:
    forward.x@1: layer(x)
    say:
      en: No ReLU acts between your layers. Check that `forward` applies it, and passes on what it returns.
      zh: 各层之间没有 ReLU 起作用。请检查 `forward` 是否用了它，并把它的返回值传了下去。
