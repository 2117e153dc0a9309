title:
  en: Is zero training error the aim?
  zh: 目标是训练误差为零吗？
order: 90
given:
  noise: integer(4, 30)
textbook: {noise: 10}
prompt:
  en: |
    A rule assigns each input to one of two classes. Each time that an input is labelled,
    the label is flipped with probability {{ noise }}%, independently. Every training input was
    labelled once. Model R has learned the rule exactly. Model M has memorised the training
    labels, and has no training error.

    The same inputs are now labelled afresh. Find the expected error rates.
  zh: |
    某条规则把每个输入归入两类之一。每次给输入打标签时，标签都独立地以 {{ noise }}% 的概率被翻转。每个训练输入只标注过一次。模型 R 准确地学到了这条规则。模型 M 记住了所有训练标签，训练误差为零。

    现在对同样的输入重新标注一次。请求出各个期望错误率。
steps:
  r_training:
    ask:
      en: R's error rate on the training labels
      zh: R 在训练标签上的错误率
    value: noise
    unit: "%"
    how:
      en: Model R is wrong exactly when a label is flipped. Its rate on fresh labels is the same.
      zh: 模型 R 恰好在标签被翻转时出错。它在新标签上的错误率也一样。
  m_fresh:
    ask:
      en: M's error rate on the fresh labels
      zh: M 在新标签上的错误率
    value: 2 * noise * (100 - noise) / 100
    decimals: 1
    unit: "%"
    how:
      en: Model M is wrong when just one of the two labels is flipped, which has chance $2 \times {{ noise / 100 }} \times {{ 1 - noise / 100 }}$.
      zh: 两次标签中恰有一次被翻转时，模型 M 就会出错，其概率为 $2 \times {{ noise / 100 }} \times {{ 1 - noise / 100 }}$。
  aim:
    ask:
      en: What should training aim for?
      zh: 训练应当追求什么？
    choice:
      new-data:
        text:
          en: A low error on new data, even with some training error
          zh: 新数据上的误差低，即使仍有一些训练误差
        right: true
      zero-training:
        text:
          en: No training error, since the error on new data follows it
          zh: 训练误差为零，因为新数据上的误差会随之下降
        why:
          en: Model M has none, and does worse than R on fresh labels because it copied the noise.
          zh: 模型 M 的训练误差为零，但它照搬了噪声，在新标签上反而不如 R。
      equal-errors:
        text:
          en: Equal errors on training and new data, whatever their size
          zh: 训练误差与新数据上的误差相等，无论多大
        why:
          en: Tossing a coin has equal errors, of 50%.
          zh: 抛硬币的两种误差就相等，都是 50%。
arithmetic: true
hints:
  - en: Model R always gives the rule's class. Model M always gives the old label.
    zh: 模型 R 总是给出规则所定的类别。模型 M 总是给出旧标签。
  - en: Model M is wrong when the old and fresh labels differ. If both were flipped, they agree.
    zh: 新旧标签不同时，模型 M 就会出错。如果两次都被翻转，它们反而相同。
  - en: Add the chances of two cases, that only the old label is flipped and that only the fresh one is.
    zh: 把两种情形的概率相加：只有旧标签被翻转，以及只有新标签被翻转。
mistakes:
  rule-fits-training-labels:
    r_training: "0"
    say:
      en: The training labels are noisy too, so even the true rule disagrees with some of them.
      zh: 训练标签同样含有噪声，所以即使是真实的规则，也会与其中一些不符。
  one-case-only:
    m_fresh: noise * (100 - noise) / 100
    say:
      en: You counted one way for the labels to differ. Either the old or the fresh one may be the flipped one.
      zh: 你只算了标签不同的一种情形。被翻转的既可能是旧标签，也可能是新标签。
  one-labelling-only:
    m_fresh: noise
    say:
      en: That is the noise in one set of labels. Model M suffers from the flips in both.
      zh: 这只是一组标签中的噪声。两组标签的翻转都会影响模型 M。
  rates-added:
    m_fresh: 2 * noise
    say:
      en: Adding the two rates counts the inputs that were flipped both times, where the labels agree.
      zh: 把两个比例直接相加，就把两次都被翻转的输入也算进去了，而那时新旧标签是相同的。
  either-flipped:
    m_fresh: 2 * noise - noise ** 2 / 100
    say:
      en: That is the chance of at least one flip. With two flips the labels agree, so M is right.
      zh: 这是至少翻转一次的概率。两次都翻转时新旧标签相同，M 是对的。
