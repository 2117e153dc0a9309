title:
  en: Updates in an epoch
  zh: 一轮中的更新次数
order: 115
prompt:
  en: |
    Return how many weight updates one epoch makes on `n` samples, with mini-batches
    of `batch_size`. A short last batch is used, and counts as one update. Both
    arguments are positive whole numbers.
  zh: |
    共有 `n` 个样本，批量大小为 `batch_size`，返回一轮训练中权重更新的次数。最后不满的一批也要使用，算一次更新。两个参数都是正整数。
example: updates_per_epoch(10, 4)
cases:
  a few left over: size = integer(8, 64); updates_per_epoch(size * integer(2, 900) + integer(1, 3), size)
  nearly a full batch left over: size = integer(8, 64); updates_per_epoch(size * integer(3, 900) - integer(1, 3), size)
  none left over: size = integer(2, 64); updates_per_epoch(size * integer(2, 900), size)
  a batch as large as the data: n = integer(5, 200); updates_per_epoch(n, n + pick(0, 1, 300))
tolerance: {relative: 0, absolute: 0}
hints:
  - en: Try 10 samples in batches of 4, and then 12. How many batches is each?
    zh: 试试把 10 个样本按每批 4 个来分，再试试 12 个。各有几批？
  - en: Divide, then round up, but only if something is left over.
    zh: 先做除法，有余数时再向上取整。
  - en: '`math.ceil(n / batch_size)` rounds up.'
    zh: '`math.ceil(n / batch_size)` 可以向上取整。'
mistakes:
  last-batch-dropped:
    return: n // batch_size
    say:
      en: You round down, which drops the short last batch.
      zh: 你向下取整，丢掉了最后不满的一批。
  always-one-more:
    return: n // batch_size + 1
    say:
      en: You always add one, even when the batches come out even and nothing is left over.
      zh: 你总是加一，即使恰好整除、没有剩余样本时也是如此。
  rounded-to-nearest:
    return: round(n / batch_size)
    say:
      en: You round to the nearest. Even one sample left over needs a batch of its own.
      zh: 你取了最接近的整数。哪怕只剩一个样本，也要单独成一批。
  not-rounded:
    return: n / batch_size
    say:
      en: An update cannot be a fraction. Round up.
      zh: 更新次数不能是小数。应向上取整。
  remainder-added:
    return: n // batch_size + n % batch_size
    say:
      en: You count each left-over sample as an update. Together they make one batch.
      zh: 你把每个剩余样本都算成了一次更新。它们合起来只是一批。
also_right:
  integer-arithmetic:
    return: -(-n // batch_size)
  counted:
    return: len(range(0, n, batch_size))
