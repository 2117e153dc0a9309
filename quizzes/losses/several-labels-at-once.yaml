title:
  en: Several labels at once
  zh: 同时有多个标签
order: 71
given:
  y: shuffled([1, 1, 0, pick(0, 1)])
  p: np.where(y == 1, sample([0.6, 0.7, 0.75, 0.8, 0.9], 4), sample([0.1, 0.2, 0.25, 0.3, 0.4], 4))
textbook: {y: [1, 0, 1, 0], p: [0.9, 0.2, 0.7, 0.4]}
prompt:
  en: |
    A photograph can carry any number of four tags. This one has the targets {{ y }}, and
    four sigmoid outputs give {{ p }}. The loss is the binary cross-entropy, averaged
    over the four tags. Logarithms are natural.
  zh: |
    一张照片可以带有四个标签中的任意多个。某张照片的目标值为 {{ y }}，四个 sigmoid 输出为 {{ p }}。损失是二元交叉熵在四个标签上的平均。对数取自然对数。
steps:
  _costs:
    value: "[bce(y[[i]], p[[i]]) for i in range(4)]"
    how:
      en: A tag that is present costs $-\ln p$, and one that is absent costs $-\ln(1 - p)$.
      zh: 存在的标签损失为 $-\ln p$，不存在的标签损失为 $-\ln(1 - p)$。
  loss:
    ask:
      en: the loss on this photograph
      zh: 这张照片的损失
    value: _costs.mean()
    how:
      en: Take the mean of the four.
      zh: 对这四个数取均值。
  ceiling:
    ask:
      en: Suppose that one softmax replaced the sigmoids and gave each true tag the same output. How high could that output be?
      zh: 假设用一个 softmax 代替这些 sigmoid，并且每个真实标签的输出都相同。这个输出最高能是多少？
    value: 1 / y.sum()
    how:
      en: Softmax outputs sum to 1, so at best the {{ y.sum() }} true tags share it equally. That is why this task uses sigmoids.
      zh: softmax 的输出之和为 1，所以最好的情况是 {{ y.sum() }} 个真实标签平分它。这正是该任务使用 sigmoid 的原因。
  no_terms:
    ask:
      en: With one true class and a softmax, why does cross-entropy need no terms for the wrong classes?
      zh: 当只有一个真实类别并使用 softmax 时，交叉熵为什么不需要错误类别的项？
    choice:
      compete:
        text:
          en: Raising the true class must lower the others
          zh: 提高真实类别的概率必然会压低其他类别
        right: true
      no-gradient:
        text:
          en: The wrong classes' logits get no gradient
          zh: 错误类别的 logit 得不到梯度
        why:
          en: Every logit is in the softmax's denominator, so every logit gets a gradient.
          zh: 每个 logit 都出现在 softmax 的分母中，所以都有梯度。
      zeroed:
        text:
          en: Softmax sets the wrong classes to exactly 0
          zh: softmax 把错误类别的概率置为 0
        why:
          en: Softmax does not see the label, and all its outputs are above 0.
          zh: softmax 看不到标签，而且它的所有输出都大于 0。
decimals: 3
arithmetic: true
hints:
  - en: Each tag is a yes-or-no question with a loss of its own.
    zh: 每个标签都是一个是非题，有自己的损失。
  - en: A target of 1 costs $-\ln p$, and a target of 0 costs $-\ln(1 - p)$.
    zh: 目标值为 1 时损失是 $-\ln p$，为 0 时是 $-\ln(1 - p)$。
  - en: Average the four costs. For the rest, remember that softmax outputs have a total of 1 to share.
    zh: 对四个损失取平均。后面两问请记住：softmax 的各个输出总共只有 1 可分。
mistakes:
  absent-tags-ignored:
    _costs: -y * log(p)
    say:
      en: The absent tags cost you nothing, so outputs of all 1s would be perfect. Each costs $-\ln(1 - p)$.
      zh: 你没有计算不存在的标签的损失，那样全部输出 1 就成了完美答案。它们各自的损失是 $-\ln(1 - p)$。
  targets-ignored:
    _costs: -log(p)
    say:
      en: You used $-\ln p$ for every tag. An absent tag costs $-\ln(1 - p)$.
      zh: 你对每个标签都用了 $-\ln p$。不存在的标签，损失是 $-\ln(1 - p)$。
  summed:
    loss: _costs.sum()
    say:
      en: You summed over the tags. This problem averages over them.
      zh: 你对各标签求了和。本题要取平均。
  base-10:
    _costs: -np.log10(np.where(y == 1, p, 1 - p))
    say:
      en: You used the base-10 logarithm. Use the natural one, ln.
      zh: 你用了以 10 为底的对数。请用自然对数 ln。
  no-competition:
    ceiling: "1.0"
    say:
      en: Softmax outputs sum to 1, so the true tags cannot all be near 1.
      zh: softmax 的输出之和为 1，所以各真实标签不可能都接近 1。
  shared-by-all-tags:
    ceiling: 1 / 4
    say:
      en: You shared the total among all four tags. An absent tag can get almost nothing.
      zh: 你让四个标签平分了总概率。不存在的标签可以几乎分不到概率。
