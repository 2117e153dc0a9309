title: {en: A training loop, zh: 训练循环}
order: 3
requires: [torch]
prompt:
  en: |
    Put `model` in training mode. In each epoch, go through `batches`, a list of `(x, y)`, in order, and take one step
    of `optimiser` on each batch's mean cross-entropy. The model gives logits. Return a list with the mean of each
    epoch's batch losses.
  zh: |
    先把 `model` 设为训练模式。每一轮按顺序遍历 `batches`（由 `(x, y)` 组成的列表），对每一批的平均交叉熵用 `optimiser` 更新一步。模型输出的是 logits。返回一个列表，内容是每一轮各批损失的平均值。
cases:
  three epochs:
    given:
      W: torch.tensor(normal(3, 2)).float()
      batches: '[(torch.tensor(normal(4, 2)).float(), torch.tensor(labels(3, 4))) for _ in range(2)]'
    steps:
      _model: torch.nn.Sequential(torch.nn.BatchNorm1d(2), torch.nn.Linear(2, 3, bias=False)).eval()
      _load: _model[1].load_state_dict(dict(weight=W))
      history: train(_model, torch.optim.SGD(_model.parameters(), lr=0.2), batches, 3)
      trained_W: _model[1].weight
tolerance: {relative: 1e-3, absolute: 1e-4}
weights: {trained_W: 2}
mistakes:
  never-zeroed:
    optimiser.zero_grad: None
    say:
      en: The gradients pile up from batch to batch. Call `zero_grad` before each `backward`.
      zh: 梯度在各批之间不断累积。每次 `backward` 之前要调用 `zero_grad`。
  left-in-eval:
    model.train: None
    credit: 0.5
    say: {en: The model is not in training mode., zh: 模型没有处于训练模式。}
  softmax-twice:
    loss: nn.functional.cross_entropy(model(x).softmax(dim=1), y)
    say:
      en: You apply softmax before `cross_entropy`, which applies it again. Pass the logits.
      zh: 你在 `cross_entropy` 之前做了 softmax，而它还会再做一次。请直接传入 logits。
  last-loss:
    mean: losses[-1]
    say: {en: You record each epoch's last loss. Record the mean., zh: 你记录的是每轮最后一批的损失。应记录平均值。}
