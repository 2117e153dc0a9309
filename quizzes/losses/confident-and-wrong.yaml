title:
  en: The cost of being confident and wrong
  zh: 自信却出错的代价
order: 45
given:
  true_p: "[pick(0.7, 0.8, 0.9), pick(0.1, 0.2, 0.3), pick(0.01, 0.02, 0.03, 0.05)]"
  truth: shuffled([0, 1, 2])
  probs: np.array([np.roll([p, other, round(1 - p - other, 2)], c) for p, other, c in zip(true_p, [0.05, 0.6, 0.9], truth)])
textbook:
  true_p: [0.9, 0.1, 0.01]
  truth: [0, 2, 1]
  probs: [[0.9, 0.05, 0.05], [0.6, 0.3, 0.1], [0.09, 0.01, 0.9]]
prompt:
  en: |
    A classifier has the classes 0, 1 and 2. Its softmax outputs on three samples are:

    - {{ probs[0] }}, with true class {{ truth[0] }}
    - {{ probs[1] }}, with true class {{ truth[1] }}
    - {{ probs[2] }}, with true class {{ truth[2] }}

    The loss is the categorical cross-entropy, with natural logarithms.
  zh: |
    某分类器的类别为 0、1、2。它在三个样本上的 softmax 输出如下：

    - {{ probs[0] }}，真实类别为 {{ truth[0] }}
    - {{ probs[1] }}，真实类别为 {{ truth[1] }}
    - {{ probs[2] }}，真实类别为 {{ truth[2] }}

    损失是多分类交叉熵，对数取自然对数。
steps:
  losses:
    ask:
      en: the loss on each sample
      zh: 每个样本的损失
    value: "[cross_entropy(probs[[i]], truth[[i]]) for i in range(3)]"
    how:
      en: The true classes get {{ true_p }}. Take $-\ln$ of each.
      zh: 真实类别得到的概率是 {{ true_p }}。对每个数取 $-\ln$。
  batch:
    ask:
      en: the loss of the batch, as a mean over its samples
      zh: 整个批量的损失（对各样本取均值）
    value: losses.mean()
    how:
      en: The loss of a batch is the mean over its samples.
      zh: 批量的损失是各样本损失的均值。
  rise:
    ask:
      en: how much a sample's loss rises if its true class gets a tenth of the probability that it had
      zh: 若真实类别的概率降为原来的十分之一，该样本的损失增加多少
    value: cross_entropy(probs[:1] / 10, truth[:1]) - cross_entropy(probs[:1], truth[:1])
    how:
      en: For any $p$, $-\ln(p / 10) = -\ln p + \ln 10$. So the loss has no upper limit.
      zh: 对任何 $p$ 都有 $-\ln(p / 10) = -\ln p + \ln 10$。所以损失没有上限。
also_right:
  from-rounded-losses:
    rise: np.round(-log(true_p[0] / 10), 3) - np.round(-log(true_p[0]), 3)
  from-the-second-sample:
    rise: np.round(-log(true_p[1] / 10), 3) - np.round(-log(true_p[1]), 3)
  from-the-third-sample:
    rise: np.round(-log(true_p[2] / 10), 3) - np.round(-log(true_p[2]), 3)
decimals: 3
arithmetic: true
hints:
  - en: Only the probability of the true class enters a sample's loss.
    zh: 样本的损失只用到真实类别的概率。
  - en: That loss is $-\ln p$, and the classes count from 0.
    zh: 这个损失是 $-\ln p$，类别从 0 开始计数。
  - en: Take $-\ln$ of each of {{ true_p }}. For the last part, $\ln(p / 10) = \ln p - \ln 10$.
    zh: 对 {{ true_p }} 逐个取 $-\ln$。最后一问可用 $\ln(p / 10) = \ln p - \ln 10$。
mistakes:
  predicted-class:
    losses: -log(probs.max(axis=1))
    say:
      en: You used each sample's largest probability. Use that of its true class.
      zh: 你用了每个样本最大的概率。应使用真实类别的概率。
  base-10:
    losses: -np.log10(true_p)
    rise: "1"
    say:
      en: You used the base-10 logarithm. Use the natural one, ln.
      zh: 你用了以 10 为底的对数。请用自然对数 ln。
  base-2:
    losses: -np.log2(true_p)
    rise: np.log2(10)
    say:
      en: You used the base-2 logarithm. Use the natural one, ln.
      zh: 你用了以 2 为底的对数。请用自然对数 ln。
  binary-for-each-class:
    losses: "[3 * bce(target, row) for target, row in zip(one_hot(truth, 3), probs)]"
    say:
      en: You added $-\ln(1 - p)$ for the other classes. After a softmax, only the true class has a term.
      zh: 你为其他类别加上了 $-\ln(1 - p)$。在 softmax 之后，只有真实类别对应一项。
  divides-by-classes:
    losses: -log(true_p) / 3
    say:
      en: You divided each sample's loss by 3. It is just $-\ln p$.
      zh: 你把每个样本的损失除以了 3。它就是 $-\ln p$。
  weighted-by-prediction:
    losses: -true_p * log(true_p)
    say:
      en: You multiplied the logarithm by the probability. It is the one-hot target that multiplies it.
      zh: 你用概率去乘对数。与对数相乘的应是独热目标。
  summed:
    batch: losses.sum()
    say:
      en: You summed over the samples. The loss of a batch is their mean.
      zh: 你对样本求了和。批量的损失是它们的均值。
