title:
  en: Step decay
  zh: 阶梯衰减
order: 155
prompt:
  en: |
    The first `period` epochs use the rate `lr`. The next `period` epochs use `gamma` times that, and so on.
    Return the rate that is used during `epoch`. Epochs count from 1.
  zh: |
    前 `period` 轮的学习率为 `lr`，接下来的 `period` 轮是它的 `gamma` 倍，依此类推。返回第 `epoch` 轮所用的学习率。轮数从 1 开始计。
forbid: [torch.optim]
example: step_decay(0.1, 0.5, 10, 25)
tolerance: {relative: 1e-4, absolute: 1e-12}
cases:
  late in a period: p = integer(4, 12); step_decay(uniform(0.05, 0.5), pick(0.3, 0.4, 0.7), p, p * integer(2, 4) - 1)
  the last epoch of a period:
    call: p = integer(4, 12); step_decay(uniform(0.05, 0.5), pick(0.3, 0.4, 0.7), p, p * integer(2, 4))
    edges:
      - p = integer(410, 490); step_decay(uniform(0.05, 0.5), pick(0.3, 0.4, 0.7), p, p)
  the first epoch of a period:
    call: p = integer(4, 12); step_decay(uniform(0.05, 0.5), pick(0.3, 0.4, 0.7), p, p * integer(1, 4) + 1)
    edges:
      # In floating point, 49 * (1 / 49) is below 1.
      - step_decay(uniform(0.05, 0.5), pick(0.3, 0.4, 0.7), 49, 49 * integer(1, 4) + 1)
  within a period:
    call: p = integer(5, 12); step_decay(uniform(0.05, 0.5), pick(0.1, 0.2, 0.8), p, p * integer(2, 4) + integer(2, p - 1))
    edges:
      - step_decay(uniform(0.05, 0.5), 1, integer(5, 12), integer(30, 50))
  the first epoch:
    call: p = integer(4, 12); step_decay(uniform(0.05, 0.5), pick(0.1, 0.2, 0.4), p, 1)
    draws: 2
  before the first drop:
    call: p = integer(4, 12); step_decay(uniform(0.05, 0.5), pick(0.1, 0.2, 0.4), p, p)
    draws: 2
  the first drop:
    call: p = integer(4, 12); step_decay(uniform(0.05, 0.5), pick(0.1, 0.2, 0.4), p, p + 1)
    draws: 2
    edges:
      - p = integer(410, 490); step_decay(uniform(0.05, 0.5), pick(0.1, 0.2, 0.4), p, p + 1)
  many drops:
    call: p = integer(2, 3); step_decay(uniform(0.05, 0.5), pick(0.7, 0.8), p, p * integer(11, 14) + 2)
    draws: 2
    edges:
      - p = integer(30, 50); step_decay(uniform(0.1, 0.5), 0.1, p, 6 * p + integer(2, 9))
      - step_decay(uniform(0.05, 0.5), decimal(0.95, 0.99, 0.01), integer(2, 3), integer(410, 500))
  a period of one epoch:
    call: step_decay(uniform(0.05, 0.5), pick(0.3, 0.4, 0.7), 1, integer(2, 5))
    draws: 2
    extreme: true
partial: {most: 0.7, near: 0.75}
hints:
  - en: With a period of 10, which epoch is the last to use `lr`?
    zh: 如果周期是 10，最后一个使用 `lr` 的是第几轮？
  - en: Count the whole periods that have ended before this epoch starts.
    zh: 数一数这一轮开始之前已经结束了多少个完整周期。
  - en: The rate has dropped `(epoch - 1) // period` times.
    zh: 学习率已经下降了 `(epoch - 1) // period` 次。
mistakes:
  one-epoch-early:
    finished: epoch
    credit: 0.75
    say:
      en: Your rate drops one epoch early, as if epochs counted from 0. Epoch `period` still uses `lr`.
      zh: 你的学习率提前一轮下降了，相当于轮数从 0 开始计。第 `period` 轮用的仍是 `lr`。
  two-epochs-early:
    finished: epoch + 1
    say:
      en: Your rate drops two epochs early. The number of finished epochs is `epoch - 1`.
      zh: 你的学习率提前两轮下降了。已结束的轮数是 `epoch - 1`。
  no-floor:
    drops: finished / period
    say:
      en: Your rate falls a little every epoch. Count only whole periods, with `//`.
      zh: 你的学习率每轮都在下降。要用 `//`，只计完整的周期。
  rounded-up:
    drops: math.ceil(finished / period)
    say:
      en: You count a period that has not ended yet. Round down.
      zh: 你把尚未结束的周期也算进去了。应当向下取整。
  remainder:
    drops: finished % period
    say:
      en: You use the remainder, `%`. The number of whole periods is `//`.
      zh: 你用了取余 `%`。完整周期的个数要用 `//`。
  product-not-power:
    scale: gamma * drops
    or:
      - scale: gamma * drops if drops else 1
    say:
      en: You multiply `gamma` by the number of drops. Raise it to that power, with `**`.
      zh: 你把 `gamma` 与下降次数相乘了。应当用 `**` 求幂。
  drops-once:
    scale: gamma if drops else 1
    or:
      - scale: gamma if finished and finished % period == 0 else 1
    say:
      en: You apply `gamma` at most once, but every drop so far must count. Check for a missing power, or a loop that restarts from `lr` or returns early.
      zh: 你最多只乘了一次 `gamma`，但此前的每次下降都要算上。检查是不是漏了乘方，或者循环每次都从 `lr` 算起，或者提前返回了。
  gamma-as-share-lost:
    scale: (1 - gamma) ** drops
    say:
      en: You multiply by $1 - \gamma$. Here `gamma` is the share that is kept.
      zh: 你乘的是 $1 - \gamma$。这里 `gamma` 是保留的比例。
  period-ignored:
    drops: finished
    say:
      en: 'Your rate drops in every epoch. Divide the finished epochs by `period`, with brackets: `(epoch - 1) // period`.'
      zh: 你的学习率每轮都在下降。要把已结束的轮数除以 `period`，注意括号：`(epoch - 1) // period`。
  exponent-unbracketed:
    return: lr * gamma ** finished // period
    or:
      - return: lr * gamma ** finished / period
    say:
      en: Your rate is 0 or far too small. Check that the whole exponent is in brackets, and that no `//` or `int` acts on the rate itself.
      zh: 你的学习率是 0 或者小得多。检查整个指数是否放在了括号里，以及学习率本身有没有被 `//` 或 `int` 取整。
  one-drop-too-many:
    drops: finished // period + 1
    say:
      en: You apply `gamma` once too often. The first period uses `lr` itself.
      zh: 你多乘了一次 `gamma`。第一个周期用的就是 `lr`。
  one-drop-too-few:
    drops: epoch // period - 1
    or:
      - drops: max(epoch // period - 1, 0)
    say:
      en: You count too few drops, as `epoch // period - 1` or `range(1, epoch // period)` does. Subtract 1 from `epoch` before dividing.
      zh: 你算出的下降次数太少，`epoch // period - 1` 或 `range(1, epoch // period)` 就会这样。应当先从 `epoch` 中减去 1，再做除法。
  rounded-to-nearest:
    drops: round(finished / period)
    say:
      en: You round to the nearest number of periods. Round down.
      zh: 你把周期数四舍五入了。应当向下取整。
  one-epoch-late:
    finished: max(epoch - 2, 0)
    say:
      en: Your rate drops one epoch late. Epoch `period + 1` already uses the lower rate.
      zh: 你的学习率晚了一轮才下降。第 `period + 1` 轮就应使用较低的学习率。
  rate-inside-power:
    return: (lr * gamma) ** drops
    say:
      en: You raise `lr` to the power as well. Only `gamma` is repeated.
      zh: 你把 `lr` 也一起求了幂。重复相乘的只有 `gamma`。
  factor-returned:
    return: scale
    credit: 0.25
    say:
      en: You return the factor alone. Multiply `lr` by it.
      zh: 你只返回了系数，还要乘以 `lr`。
  divided:
    scale: 1 / gamma ** drops
    say:
      en: Your rate grows. Check for a division by `gamma`, or a negative exponent.
      zh: 你的学习率越来越大。检查是不是除以了 `gamma`，或者指数成了负数。
  period-fixed:
    period: 10
    say:
      en: You use a period of 10 whatever `period` is.
      zh: 无论 `period` 是多少，你用的周期都是 10。
  no-drops-at-period-one:
    drops: finished // period if period > 1 else 0
    say:
      en: Your rate never drops when `period` is 1. Check for a test such as `epoch % period == 1`, which is then never true.
      zh: 当 `period` 为 1 时，你的学习率从不下降。检查是否用了 `epoch % period == 1` 之类的判断，此时它永远不成立。
also_right:
  ceiling:
    drops: np.ceil(epoch / period) - 1
  loop-single-precision:
    code: |
      def step_decay(lr, gamma, period, epoch):
          for ended in range(1, epoch):
              if ended % period == 0:
                  lr *= np.float32(gamma)
          return lr
