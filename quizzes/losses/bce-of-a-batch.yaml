title:
  en: Binary cross-entropy of a batch
  zh: 一个批量的二元交叉熵
order: 42
given:
  y: shuffled([0, 1, pick(0, 1)])
  p: sample([0.1, 0.2, 0.25, 0.3, 0.4, 0.6, 0.7, 0.75, 0.8, 0.9], 3)
textbook: {y: [1, 0, 1], p: [0.9, 0.2, 0.4]}
prompt:
  en: |
    Three samples have the labels {{ y }}. For each, the model gives the probability that
    its label is 1: {{ p }}. The loss is the binary cross-entropy, with natural logarithms.
  zh: |
    三个样本的标签为 {{ y }}。模型预测它们的标签为 1 的概率依次是 {{ p }}。损失是二元交叉熵，对数取自然对数。
steps:
  _true:
    value: np.where(y == 1, p, 1 - p)
    how:
      en: The true label gets probability $p$ if it is 1, and $1 - p$ if it is 0.
      zh: 真实标签为 1 时，它得到的概率是 $p$；为 0 时是 $1 - p$。
  losses:
    ask:
      en: the loss on each sample
      zh: 每个样本的损失
    value: "[bce(np.ones(1), each) for each in _true]"
    how:
      en: Take $-\ln$ of each.
      zh: 对每个数取 $-\ln$。
  batch:
    ask:
      en: the loss of the batch, as a mean over its samples
      zh: 整个批量的损失（对各样本取均值）
    value: losses.mean()
    how:
      en: The loss of a batch is the mean over its samples.
      zh: 批量的损失是各样本损失的均值。
decimals: 3
arithmetic: true
hints:
  - en: For each sample, find the probability that the model gave to the true label.
    zh: 对每个样本，先求出模型分给真实标签的概率。
  - en: Label 1 costs $-\ln p$, and label 0 costs $-\ln(1 - p)$.
    zh: 标签为 1 时损失是 $-\ln p$，为 0 时是 $-\ln(1 - p)$。
  - en: Take $-\ln$ of each of {{ _true }}, and then the mean.
    zh: 对 {{ _true }} 逐个取 $-\ln$，再求均值。
mistakes:
  labels-ignored:
    _true: p
    say:
      en: You used $-\ln p$ throughout. A sample with label 0 costs $-\ln(1 - p)$.
      zh: 你对所有样本都用了 $-\ln p$。标签为 0 的样本，损失是 $-\ln(1 - p)$。
  terms-exchanged:
    _true: np.where(y == 1, 1 - p, p)
    say:
      en: The terms are exchanged. Label 1 goes with $\ln p$, and label 0 with $\ln(1 - p)$.
      zh: 两项弄反了。标签 1 对应 $\ln p$，标签 0 对应 $\ln(1 - p)$。
  first-term-only:
    losses: -y * log(p)
    say:
      en: Label 0 cost you nothing. It costs $-\ln(1 - p)$.
      zh: 你没有计算标签 0 的损失。它的损失是 $-\ln(1 - p)$。
  base-10:
    losses: -np.log10(_true)
    say:
      en: You used the base-10 logarithm. Use the natural one, ln.
      zh: 你用了以 10 为底的对数。请用自然对数 ln。
  no-minus:
    losses: log(_true)
    say:
      en: You lost the minus sign. This loss is never negative.
      zh: 你漏掉了负号。这个损失不会是负数。
  summed:
    batch: losses.sum()
    say:
      en: You summed over the samples. The loss of a batch is their mean.
      zh: 你对样本求了和。批量的损失是它们的均值。
  log-of-mean:
    batch: -log(_true.mean())
    say:
      en: You averaged the probabilities and then took the logarithm. Average the losses.
      zh: 你先对概率取了平均，再取对数。应对损失取平均。
