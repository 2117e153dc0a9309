title:
  en: Full batch, mini-batch or one sample
  zh: 全批量、小批量还是单样本
order: 105
given:
  w: integer(1, 5)
  grads: nonzero(-9, 9, 6)
  lr: pick(0.1, 0.2, 0.5)
require:
  - grads.sum() % 3 == 0 and grads.sum() != 0
  - grads[0] != grads[1] and grads[0] + grads[1] != 0
  - grads[0] * grads.sum() < 0
  - grads[:2].mean() != grads.mean()
prompt:
  en: |
    A training set has six samples. At $w = {{ w }}$, the slopes of their separate losses are {{ grads }}, in
    the order in which they will be used. A batch's loss is the mean over its samples, and the learning
    rate is {{ lr }}. Give $w$ after the first update of each kind of descent.
  zh: |
    训练集有六个样本。在 $w = {{ w }}$ 处，各样本损失的斜率按使用顺序依次为 {{ grads }}。一个批量的损失是其中样本损失的平均值，学习率为 {{ lr }}。给出每种梯度下降第一次更新之后的 $w$。
steps:
  full:
    ask:
      en: full-batch descent
      zh: 全批量梯度下降
    value: sgd_step(w, grads.mean(), lr)
    how:
      en: The mean of all six slopes is {{ grads.mean() }}, so take ${{ w }} - {{ lr }} \times {{ grads.mean() | bracket }}$.
      zh: 六个斜率的平均值是 {{ grads.mean() }}，所以是 ${{ w }} - {{ lr }} \times {{ grads.mean() | bracket }}$。
  mini:
    ask:
      en: mini-batches of 2
      zh: 批量大小为 2 的小批量梯度下降
    value: sgd_step(w, grads[:2].mean(), lr)
    how:
      en: The mean of the first two is {{ grads[:2].mean() }}, so take ${{ w }} - {{ lr }} \times {{ grads[:2].mean() | bracket }}$.
      zh: 前两个斜率的平均值是 {{ grads[:2].mean() }}，所以是 ${{ w }} - {{ lr }} \times {{ grads[:2].mean() | bracket }}$。
  single:
    ask:
      en: one sample at a time
      zh: 单样本梯度下降
    value: sgd_step(w, grads[0], lr)
    how:
      en: The first slope alone gives ${{ w }} - {{ lr }} \times {{ grads[0] | bracket }}$, which is the opposite way from the full batch.
      zh: 只用第一个斜率：${{ w }} - {{ lr }} \times {{ grads[0] | bracket }}$，方向与全批量相反。
  critical:
    ask:
      en: At another $w$, the six slopes sum to 0, although none of them is 0. What happens there?
      zh: 在另一个 $w$ 处，六个斜率之和为 0，但每一个都不为 0。在那里会发生什么？
    choice:
      noise:
        text:
          en: The full batch stays; single samples move
          zh: 全批量停住，单样本继续移动
        right: true
      both-stay:
        text:
          en: The full batch and single samples both stay
          zh: 全批量和单样本都停住
        why:
          en: A single-sample step uses that sample's own slope, which is not 0.
          zh: 单样本更新用的是该样本自己的斜率，它不是 0。
      both-move:
        text:
          en: The full batch and single samples both move
          zh: 全批量和单样本都继续移动
        why:
          en: The full batch steps by the mean slope, which is 0.
          zh: 全批量按平均斜率更新，而平均斜率是 0。
      reversed:
        text:
          en: Single samples stay; the full batch moves
          zh: 单样本停住，全批量继续移动
        why:
          en: It is the mean slope that is 0, and the full batch uses that.
          zh: 等于 0 的是平均斜率，而使用它的是全批量。
arithmetic: true
hints:
  - en: The rule is the same each time. Only the samples behind the gradient differ.
    zh: 更新规则每次都一样，不同的只是用哪些样本来算梯度。
  - en: The gradient of a mean loss is the mean of the gradients.
    zh: 平均损失的梯度等于各梯度的平均值。
  - en: Use the mean of all six slopes, then of the first two, then the first slope alone. Start from {{ w }} each time.
    zh: 依次使用全部六个斜率的平均值、前两个的平均值、第一个斜率。每次都从 {{ w }} 出发。
mistakes:
  summed:
    full: w - lr * grads.sum()
    mini: w - lr * grads[:2].sum()
    say:
      en: You added the slopes. A batch's loss is a mean, so average them.
      zh: 你把斜率加了起来。批量的损失是平均值，所以斜率也要取平均。
  uphill:
    full: w + lr * grads.mean()
    mini: w + lr * grads[:2].mean()
    single: w + lr * grads[0]
    say:
      en: You added the gradient. Descent subtracts it.
      zh: 你加上了梯度。梯度下降应减去梯度。
  divided-by-all-samples:
    mini: w - lr * grads[:2].sum() / 6
    single: w - lr * grads[0] / 6
    say:
      en: You divided by all six samples. Divide by the number in the batch.
      zh: 你除以了全部六个样本。应除以这一批的样本数。
decimals: 2
