title:
  en: Logits into the loss
  zh: 把 logit 交给损失函数
order: 60
requires: [torch]
prompt:
  en: |
    `logits` is a network's raw output, with one row per sample, and `labels` holds class numbers.
    Return the mean cross-entropy, as a tensor on which `backward` can be called. A confident network's logits can be in the hundreds.
  zh: |
    `logits` 是网络的原始输出，每行一个样本；`labels` 是类别编号。返回平均交叉熵，它应当是可以调用 `backward` 的张量。网络很有把握时，logit 可能高达几百。
example: torch_class_loss(torch.tensor([[2.0, 0.0], [0.0, 0.0]]), torch.tensor([0, 1]))
cases:
  a batch:
    given:
      logits: torch.tensor(2 * normal(5, 3)).float()
      y: torch.tensor(labels(3, 5))
    steps:
      loss: _loss = torch_class_loss(logits.requires_grad_(), y); _loss
      gradient: _loss.backward(); logits.grad
  confident and wrong:
    extreme: true
    given:
      logits: torch.tensor(normal(3, 3) + np.diag(uniform(200, 300, 3))).float()
      y: torch.tensor([1, 1, 0])
    steps:
      loss: torch_class_loss(logits, y)
weights: {a batch: 2}
tolerance: {relative: 1e-3, absolute: 1e-4}
partial: {most: 0.7, near: 0.75}
hints:
  - en: PyTorch has this loss ready. What does it expect to be given?
    zh: PyTorch 有现成的这个损失。它要求传入的是什么？
  - en: '`torch.nn.functional.cross_entropy` applies softmax itself.'
    zh: '`torch.nn.functional.cross_entropy` 自己会做 softmax。'
  - en: Return `F.cross_entropy(logits, labels)`, with no softmax before it and no `.item()` after it.
    zh: 返回 `F.cross_entropy(logits, labels)`，前面不做 softmax，后面也不加 `.item()`。
mistakes:
  softmax-twice:
    return: F.cross_entropy(logits.softmax(dim=1), labels)
    say:
      en: You apply softmax before `cross_entropy`, which applies it again. Pass the logits.
      zh: 你在 `cross_entropy` 之前做了 softmax，而它还会再做一次。请直接传入 logit。
  nll-without-log:
    return: F.nll_loss(logits, labels)
    or:
      - return: F.nll_loss(logits.softmax(dim=1), labels)
    say:
      en: You pick out and negate entries, as `nll_loss` does, but they are not log-probabilities. That needs `log_softmax` first. `cross_entropy` does both.
      zh: 你像 `nll_loss` 那样挑出对应的元素再取负，但它们不是对数概率。要先做 `log_softmax`。`cross_entropy` 把两步都做了。
  log-of-softmax:
    return: F.nll_loss(logits.softmax(dim=1).log(), labels)
    credit: 0.25
    say:
      en: Large logits break your loss, because a tiny probability rounds to 0 or `exp` overflows. Use `log_softmax` or `cross_entropy`, which avoid both.
      zh: logit 很大时你算不出有限的损失，原因是很小的概率被舍入成 0，或者 `exp` 溢出。请用 `log_softmax` 或 `cross_entropy`，它们能避开这两个问题。
  summed:
    return: F.cross_entropy(logits, labels, reduction="sum")
    credit: 0.5
    say:
      en: You add up the samples' losses. Take their mean.
      zh: 你把各样本的损失加起来了。应当取平均。
  cut-from-the-graph:
    return: F.cross_entropy(logits, labels).item()
    or:
      - return: F.cross_entropy(logits, labels).detach()
    say:
      en: The value is right, but `backward` cannot start from it. Return the loss tensor itself, without `.item()`, `.detach()` or a new `torch.tensor`.
      zh: 数值是对的，但无法从它开始反向传播。请返回损失张量本身，不要用 `.item()`、`.detach()`，也不要新建 `torch.tensor`。
also_right:
  in-two-steps:
    return: F.nll_loss(logits.log_softmax(dim=1), labels)
