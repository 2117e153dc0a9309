title:
  en: What a large batch buys
  zh: 大批量换来了什么
order: 150
given:
  n: 12800 * integer(2, 8)
  small: pick(32, 64)
  large: pick(256, 512)
  small_ms: pick(4, 5, 8, 10)
  large_ms: small_ms + pick(1, 2)
prompt:
  en: |
    You train on {{ n }} samples with a GPU, which works on the samples of a batch in parallel. One update
    takes {{ small_ms }} ms with a batch of {{ small }}, and {{ large_ms }} ms with a batch of {{ large }}.
  zh: |
    你在 GPU 上用 {{ n }} 个样本训练，GPU 会并行处理一批中的样本。批量大小为 {{ small }} 时，一次更新耗时 {{ small_ms }} 毫秒；为 {{ large }} 时耗时 {{ large_ms }} 毫秒。
steps:
  _small_updates:
    value: updates_per_epoch(n, small)
    how: ${{ n }} / {{ small }}$
  small_epoch:
    ask:
      en: the time for one epoch with batches of {{ small }}
      zh: 批量大小为 {{ small }} 时一轮的耗时
    value: _small_updates * small_ms
    how: ${{ _small_updates }} \times {{ small_ms }}$
    unit: ms
  _large_updates:
    value: updates_per_epoch(n, large)
    how: ${{ n }} / {{ large }}$
  large_epoch:
    ask:
      en: the time for one epoch with batches of {{ large }}
      zh: 批量大小为 {{ large }} 时一轮的耗时
    value: _large_updates * large_ms
    how: ${{ _large_updates }} \times {{ large_ms }}$
    unit: ms
  trade:
    ask:
      en: What else is true of the larger batch, compared with the smaller?
      zh: 与较小的批量相比，较大的批量还有哪些特点？
    choices:
      steadier:
        text:
          en: Its gradients are less noisy
          zh: 梯度的噪声更小
        right: true
      fewer:
        text:
          en: It makes fewer updates in an epoch
          zh: 每轮的更新次数更少
        right: true
      escapes:
        text:
          en: It leaves saddle points more easily
          zh: 更容易离开鞍点
        why:
          en: It is the noise of small batches that helps to leave a point where the full gradient is 0.
          zh: 在全批量梯度为 0 的点上，帮助离开的是小批量的噪声。
      more-data:
        text:
          en: It sees more samples in an epoch
          zh: 每轮见到的样本更多
        why:
          en: An epoch uses every sample once, whatever the batch size.
          zh: 不论批量多大，一轮都是把每个样本用一次。
      better:
        text:
          en: It is sure to give a lower test error
          zh: 测试误差一定更低
        why:
          en: A steadier gradient promises nothing about test error. Very large batches often do worse.
          zh: 梯度更稳定并不能保证测试误差更低。很大的批量往往反而更差。
  usual:
    ask:
      en: Which range of mini-batch sizes is the usual compromise?
      zh: 通常折中选用的批量大小在哪个范围？
    choice:
      tiny:
        text: 1–4
        why:
          en: Such batches are very noisy, and leave most of a GPU idle.
          zh: 这样的批量噪声很大，而且 GPU 的大部分算力都闲置了。
      middle:
        text: 32–256
        right: true
      huge:
        text: 10000–50000
        why:
          en: Such batches need a lot of memory, and give very few updates in an epoch.
          zh: 这样的批量很占内存，而且每轮的更新次数很少。
arithmetic: true
hints:
  - en: Count the updates in an epoch for each batch size.
    zh: 先算出两种批量大小下每轮各有多少次更新。
  - en: An epoch's time is its number of updates times the time for one.
    zh: 一轮的耗时等于更新次数乘以每次更新的耗时。
  - en: There are {{ _small_updates }} and {{ _large_updates }} updates. For the noise, think of a mean over more samples.
    zh: 更新次数分别是 {{ _small_updates }} 和 {{ _large_updates }}。至于噪声，想想对更多样本取平均会怎样。
mistakes:
  time-per-sample:
    _small_updates: n
    _large_updates: n
    say:
      en: You charged that time for every sample. It is the time for a whole batch.
      zh: 你把这个时间算到了每个样本上。它是一整批的耗时。
  batch-size-as-count:
    _small_updates: small
    _large_updates: large
    say:
      en: You multiplied by the batch size. Multiply by the number of batches.
      zh: 你乘的是批量大小。应乘以批数。
  same-updates:
    _large_updates: _small_updates
    say:
      en: You used the same number of updates for both. The larger batch needs fewer to cover the data.
      zh: 你对两者用了同样的更新次数。较大的批量用更少的次数就能遍历数据。
