title:
  en: Counting updates
  zh: 计算更新次数
order: 120
given:
  n: 1000 * integer(5, 90)
  batch: pick(32, 64, 128, 256)
  epochs: pick(3, 5, 8, 10, 12, 20)
textbook: {n: 60000, batch: 64, epochs: 10}
prompt:
  en: |
    You train on {{ n }} samples with mini-batches of {{ batch }}, for {{ epochs }} epochs. When
    samples are left over at the end of an epoch, they make one short batch.
  zh: |
    你用 {{ n }} 个样本训练 {{ epochs }} 轮，批量大小为 {{ batch }}。每轮末尾如有剩余样本，它们组成不满的一批。
steps:
  per_epoch:
    ask:
      en: the weight updates in one epoch
      zh: 一轮中权重更新的次数
    value: updates_per_epoch(n, batch)
    how:
      en: '{{ n }} / {{ batch }} = {{ n / batch }}, and the part batch is an update too, so round up.'
      zh: '{{ n }} / {{ batch }} = {{ n / batch }}，不满的一批也算一次更新，所以向上取整。'
  total:
    ask:
      en: the weight updates in the whole run
      zh: 整个训练过程中权重更新的次数
    value: per_epoch * epochs
arithmetic: true
hints:
  - en: The weights are updated once for each mini-batch.
    zh: 每个小批量更新一次权重。
  - en: Divide the samples by the batch size. What should happen to the fraction?
    zh: 用样本数除以批量大小。小数部分该怎么处理？
  - en: Round {{ n / batch }} up, then multiply by the number of epochs.
    zh: 把 {{ n / batch }} 向上取整，再乘以轮数。
mistakes:
  last-batch-dropped:
    per_epoch: n // batch
    say:
      en: You dropped the short last batch. It makes an update too.
      zh: 你丢掉了最后不满的一批。它也会产生一次更新。
  not-rounded:
    per_epoch: n / batch
    say:
      en: An update cannot be a fraction. The short last batch counts as a whole one.
      zh: 更新次数不能是小数。最后不满的一批也算完整的一次。
  one-per-sample:
    per_epoch: n
    say:
      en: You counted one update for each sample. There is one for each batch.
      zh: 你按每个样本更新一次来算了。应是每批更新一次。
  batch-size-as-count:
    per_epoch: batch
    say:
      en: That is the number of samples in a batch, not the number of batches.
      zh: 这是每批的样本数，而不是批数。
  rounded-at-the-end:
    when: ceil(n * epochs / batch) != per_epoch * epochs
    total: ceil(n * epochs / batch)
    say:
      en: You rounded up once, at the end. Every epoch ends with its own short batch.
      zh: 你只在最后向上取整了一次。每一轮末尾都有各自不满的一批。
