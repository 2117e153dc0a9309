title:
  en: The loss on one prediction
  zh: 单个预测的损失
order: 40
given:
  y: pick(0, 1)
  p: decimal(0.06, 0.94, 0.01)
textbook: {y: 1, p: 0.85}
require:
  - abs(p - 0.5) > 0.05
prompt:
  en: |
    A sample's label is {{ y }}. The model gives probability {{ p }} to the label being 1.
    What is the binary cross-entropy on this sample? Logarithms are natural.
  zh: |
    某个样本的标签是 {{ y }}。模型认为标签为 1 的概率是 {{ p }}。这个样本的二元交叉熵是多少？对数取自然对数。
steps:
  loss:
    value: bce(np.array([y]), np.array([p]))
    how:
      en: The true label gets probability {{ p if y else 1 - p }}, so the loss is $-\ln {{ p if y else 1 - p }}$.
      zh: 真实标签得到的概率是 {{ p if y else 1 - p }}，所以损失是 $-\ln {{ p if y else 1 - p }}$。
decimals: 4
arithmetic: true
hints:
  - en: The loss is $-[y \ln p + (1 - y) \ln(1 - p)]$.
    zh: 损失是 $-[y \ln p + (1 - y) \ln(1 - p)]$。
  - en: With $y = {{ y }}$, one of the two terms is zero.
    zh: 当 $y = {{ y }}$ 时，两项中有一项为零。
  - en: Work out $-\ln {{ p if y else 1 - p }}$, with the ln key and not log.
    zh: 计算 $-\ln {{ p if y else 1 - p }}$，要按 ln 键，而不是 log 键。
mistakes:
  base-10:
    loss: -np.log10(p if y else 1 - p)
    say:
      en: You used the base-10 logarithm. Use the natural one, ln.
      zh: 你用了以 10 为底的对数。请用自然对数 ln。
  base-2:
    loss: -np.log2(p if y else 1 - p)
    say:
      en: You used the base-2 logarithm. Use the natural one, ln.
      zh: 你用了以 2 为底的对数。请用自然对数 ln。
  no-minus:
    loss: log(p if y else 1 - p)
    say:
      en: You lost the minus sign. This loss is never negative.
      zh: 你漏掉了负号。这个损失不会是负数。
  other-label:
    loss: -log(1 - p if y else p)
    say:
      en: You used the term for label {{ 1 - y }}, but this label is {{ y }}.
      zh: 你用了标签 {{ 1 - y }} 对应的那一项，但这里的标签是 {{ y }}。
  both-terms:
    loss: -log(p) - log(1 - p)
    say:
      en: You added both logarithms. The label switches one of them off.
      zh: 你把两个对数都加上了。标签会使其中一项变为零。
  weighted-by-prediction:
    loss: -(p if y else 1 - p) * log(p if y else 1 - p)
    say:
      en: You multiplied the logarithm by the prediction. It is the label that multiplies it.
      zh: 你用预测值去乘对数。与对数相乘的应是标签。
  squared-error:
    loss: (y - p) ** 2
    say:
      en: That is the squared error, not the cross-entropy.
      zh: 这是平方误差，不是交叉熵。
