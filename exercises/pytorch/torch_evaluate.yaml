title:
  en: Evaluating a model
  zh: 评估模型
order: 120
requires: [torch]
prompt:
  en: |
    `model` gives logits, and `loader` gives batches `(x, y)`, of which the last may be shorter. Run the model in evaluation mode, without recording gradients.

    Return `(loss, accuracy)`: the mean cross-entropy over all the samples, and the share of them that it gets right, from 0 to 1.
  zh: |
    `model` 输出 logit，`loader` 给出批量 `(x, y)`，最后一个批量可能较小。请在评估模式下运行模型，并且不记录梯度。

    返回 `(loss, accuracy)`：全部样本的平均交叉熵，以及分类正确的样本所占的比例（0 到 1）。
example:
  given:
    x: torch.tensor([[2.0, 0.0], [0.0, 2.0], [2.0, 0.0]])
    y: torch.tensor([0, 1, 1])
  steps:
    _loader: torch.utils.data.DataLoader(torch.utils.data.TensorDataset(x, y), batch_size=2)
    result: torch_evaluate(torch.nn.Identity(), _loader)
cases:
  with BatchNorm:
    draws: 4
    given:
      W: torch.tensor(normal(3, 2)).float()
      x: torch.tensor(2 * normal(19, 2) + 1).float()
      y: torch.tensor(labels(3, 19))
    steps:
      _model: torch.nn.Sequential(torch.nn.BatchNorm1d(2), torch.nn.Linear(2, 3, bias=False))
      _start: _model[1].load_state_dict(dict(weight=W))
      _watch: '_recorded = []; _model[1].register_forward_hook(lambda layer, x, out: _recorded.append(out.requires_grad))'
      _loader: torch.utils.data.DataLoader(torch.utils.data.TensorDataset(x, y), batch_size=8)
      _result: torch_evaluate(_model, _loader)
      loss: '"gradients were recorded" if any(_recorded) else _result[0]'
      accuracy: _result[1]
tolerance: {relative: 1e-3, absolute: 1e-4}
partial: {most: 0.7, near: 0.75}
hints:
  - en: '`model.eval()` and `torch.no_grad()` do different jobs, and you need both.'
    zh: '`model.eval()` 和 `torch.no_grad()` 的作用不同，两个都要用。'
  - en: A mean of the batches' means gives a short batch too much weight. Keep totals, and divide once at the end.
    zh: 对各批量的平均值再取平均，会让较小的批量占的分量过大。请累计总和，最后只除一次。
  - en: Add up `F.cross_entropy(logits, y, reduction="sum")` and `(logits.argmax(dim=1) == y).sum()`, and divide each by the number of samples.
    zh: 分别累加 `F.cross_entropy(logits, y, reduction="sum")` 和 `(logits.argmax(dim=1) == y).sum()`，再各自除以样本数。
mistakes:
  left-in-training:
    model.eval: None
    say:
      en: The model runs in training mode, so BatchNorm uses the test batches and learns from them. `no_grad` does not change that. Call `model.eval()`, with no `train()` after it.
      zh: 模型是在训练模式下运行的，批量归一化会使用测试批量的统计量，还会把它们记下来。`no_grad` 改变不了这一点，请调用 `model.eval()`，之后不要再调用 `train()`。
  gradients-recorded:
    logits: torch.enable_grad()(model)(x)
    credit: 0.5
    say:
      en: PyTorch still records the forward pass, which wastes memory. `eval()` does not stop that. Use `with torch.no_grad():`.
      zh: PyTorch 仍在记录前向传播，白白占用内存。`eval()` 不会停止记录，请用 `with torch.no_grad():`。
  mean-of-means:
    batch_loss: F.cross_entropy(logits, y).item() * len(loader.dataset) / len(loader)
    credit: 0.5
    say:
      en: You average the batches' mean losses, so the short last batch counts for too much. Weight each by its number of samples.
      zh: 你对各批量的平均损失又取了平均，最后那个小批量占的分量就过大了。请按各批量的样本数加权。
  mean-of-accuracies:
    batch_right: (logits.argmax(dim=1) == y).float().mean().item() * len(loader.dataset) / len(loader)
    credit: 0.5
    say:
      en: You average the batches' accuracies, so the short last batch counts for too much. Count the right samples instead.
      zh: 你对各批量的准确率取了平均，最后那个小批量占的分量就过大了。请改为统计分对的样本数。
  divided-twice:
    batch_loss: F.cross_entropy(logits, y).item()
    credit: 0.5
    say:
      en: You add up means and then divide by the number of samples. Add up sums, with `reduction="sum"`.
      zh: 你累加的是平均值，之后又除以了样本数。请用 `reduction="sum"` 累加总和。
  per-cent:
    accuracy: 100 * right / count
    credit: 0.5
    say:
      en: Your accuracy is a percentage. Give a share from 0 to 1.
      zh: 你的准确率是百分数。请给出 0 到 1 之间的比例。
