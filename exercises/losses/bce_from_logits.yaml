title:
  en: A multi-label loss from logits
  zh: 由 logit 计算多标签损失
order: 74
prompt:
  en: |
    In a multi-label task each output is a yes-or-no question of its own. `y` and
    `logits` are matrices of the same shape, with one sample per row. Each entry
    of `y` is 0 or 1, and a row may hold any number of 1s.

    A logit $z$ gives the probability $p = 1 / (1 + e^{-z})$. Return the mean of
    $-[y \ln p + (1 - y) \ln(1 - p)]$ over all entries, as one number.

    The point here is to cope with logits in the thousands, where $p$ rounds to 0 or 1. The logit 1000 with
    label 0 costs 1000, so clipping $p$ will not do.
  zh: |
    在多标签任务中，每个输出都是一个独立的是非题。`y` 与 `logits` 是形状相同的矩阵，每行一个样本。`y` 的每个元素是 0 或 1，一行中可以有任意多个 1。

    logit $z$ 对应的概率是 $p = 1 / (1 + e^{-z})$。返回 $-[y \ln p + (1 - y) \ln(1 - p)]$ 在所有元素上的均值，结果是一个数。

    本题的要点是处理成百上千的 logit，这时 $p$ 会被舍入成 0 或 1。logit 为 1000、标签为 0 时损失是 1000，所以截断 $p$ 是行不通的。
forbid: [any binary_cross_entropy_with_logits, any BCEWithLogitsLoss, any binary_cross_entropy, any log_loss]
example: bce_from_logits([[1, 0, 1]], [[2, -1, 0]])
cases:
  one sample:
    call: bce_from_logits(bits(1, 4), uniform(-3, 3, 1, 4))
    edges:
      - bce_from_logits([[pick(0, 1)]], [[0]])
  a batch:
    call: bce_from_logits(bits(5, 3), uniform(-3, 3, 5, 3))
    edges:
      - bce_from_logits(np.resize(bits(7), (300, 4)), np.resize(uniform(-0.1, 0.1, 9), (300, 4)))
  confidently right:
    call: bce_from_logits([[1, 0, 1]], [[integer(800, 2000), -integer(800, 2000), uniform(-3, 1)]])
    edges:
      - bce_from_logits([[1, 0]], uniform(10.2, 10.8, 1, 2) * [1, -1])
  confidently wrong:
    call: bce_from_logits([[0, 1, 1]], [[integer(800, 2000), -integer(800, 2000), uniform(-3, 1)]])
    edges:
      - bce_from_logits([[0, 1]], uniform(40, 90, 1, 2) * [1, -1])
      - bce_from_logits([[0, 1]], uniform(17.5, 19.5, 1, 2) * [1, -1])
      - bce_from_logits([[0, 1]], uniform(715, 740, 1, 2) * [1, -1])
  one output: bce_from_logits(bits(4, 1), uniform(-7, 7, 4, 1))
partial: {most: 0.7, near: 0.75}
hints:
  - en: Put the sigmoid into $-\ln p$ and into $-\ln(1 - p)$ on paper, and simplify each.
    zh: 先在纸上把 sigmoid 代入 $-\ln p$ 和 $-\ln(1 - p)$，并分别化简。
  - en: Label 1 costs $\ln(1 + e^{-z})$, and label 0 costs $\ln(1 + e^z)$.
    zh: 标签为 1 时损失是 $\ln(1 + e^{-z})$，标签为 0 时是 $\ln(1 + e^z)$。
  - en: NumPy's `np.logaddexp(0, z)` gives $\ln(1 + e^z)$ without overflow. Weight the two costs by $y$ and $1 - y$.
    zh: NumPy 的 `np.logaddexp(0, z)` 能算出 $\ln(1 + e^z)$ 而不溢出。再用 $y$ 和 $1 - y$ 给两种损失加权。
mistakes:
  summed:
    return: losses.sum()
    credit: 0.75
    say:
      en: You sum over the entries. The loss is their mean.
      zh: 你对所有元素求了和。损失是它们的均值。
  divides-by-samples:
    return: losses.sum() / len(y)
    credit: 0.75
    say:
      en: You divide by the number of samples. This problem divides by the number of entries.
      zh: 你除以了样本数。本题除以元素的总个数。
  costs-exchanged:
    logits: -logits
    say:
      en: The two costs are exchanged. A large positive logit should be cheap for label 1, and dear for label 0.
      zh: 两种损失弄反了。很大的正 logit 在标签为 1 时损失应很小，在标签为 0 时应很大。
  first-term-only:
    cost_if_zero: "0"
    say:
      en: Entries with label 0 cost you nothing. They need the term $-\ln(1 - p)$.
      zh: 标签为 0 的元素没有产生任何损失。它们需要 $-\ln(1 - p)$ 这一项。
  softmax-instead:
    losses: -np.log(np.clip(np.where(y, softmax(logits), 1 - softmax(logits)), 1e-12, 1))
    say:
      en: You use softmax, which makes the labels compete. Each logit needs a sigmoid of its own.
      zh: 你用了 softmax，这会让各标签相互竞争。每个 logit 都应有自己的 sigmoid。
  sigmoid-twice:
    logits: sigmoid(logits)
    say:
      en: The sigmoid is applied twice. The formula for logits already contains it.
      zh: sigmoid 被做了两次。针对 logit 的公式里已经包含了它。
  overflows:
    losses: y * np.log(1 + np.exp(-logits)) + (1 - y) * np.log(1 + np.exp(logits))
    or:
      - losses: np.log(1 + np.exp((1 - 2 * y) * logits))
      - losses: np.log(1 + np.exp(logits)) - y * logits
      - losses: -np.log(np.where(y, sigmoid(logits), 1 - sigmoid(logits)))
      - losses: -y * np.log(sigmoid(logits)) - (1 - y) * np.log(1 - sigmoid(logits))
    say:
      en: Logits far from 0 break your loss, through an overflow or $\ln 0$. `np.logaddexp(0, z)` finds $\ln(1 + e^z)$ safely.
      zh: 远离 0 的 logit 会引起溢出或 $\ln 0$，使你算不出损失。`np.logaddexp(0, z)` 可以安全地算出 $\ln(1 + e^z)$。
  guard-caps-loss:
    losses: np.minimum(np.where(y, cost_if_one, cost_if_zero), -np.log(1e-12))
    or:
      - losses: np.minimum(np.where(y, cost_if_one, cost_if_zero), -np.log(1e-15))
      - losses: np.minimum(np.where(y, cost_if_one, cost_if_zero), -np.log(1e-10))
      - losses: np.minimum(np.where(y, cost_if_one, cost_if_zero), -np.log(1e-9))
      - losses: np.minimum(np.where(y, cost_if_one, cost_if_zero), -np.log(1e-8))
      - losses: np.minimum(np.where(y, cost_if_one, cost_if_zero), -np.log(1e-7))
      - losses: -np.log(np.exp(-np.where(y, cost_if_one, cost_if_zero)) + 1e-4)
        credit: 0.5
    say:
      en: A guard on the probability caps your loss, however wrong the logit is. Work with the logits, and never form the probability.
      zh: 概率上的保护项给损失设了上限，无论 logit 错得多厉害。请直接用 logit 计算，不要先算出概率。
  size-not-taken:
    losses: np.maximum(logits, 0) - y * logits + np.log1p(np.exp(-logits))
    or:
      - losses: np.maximum(logits, 0) - y * logits + np.log1p(np.exp(abs(logits)))
    say:
      en: Your loss is too large by $|z|$ on some entries. In the stable formula, check for $\max(z, 0)$ at the start and $e^{-|z|}$ at the end.
      zh: 你的损失在某些元素上多出了 $|z|$。请检查稳定公式：开头应是 $\max(z, 0)$，末项应用 $e^{-|z|}$。
  no-minus:
    losses: -y * cost_if_one - (1 - y) * cost_if_zero
    credit: 0.25
    say:
      en: 'Your loss has the wrong sign. Check your minus signs: $\ln p$ needs one, but $\ln(1 + e^{-z})$ is already positive.'
      zh: 你的损失符号反了。请检查负号：$\ln p$ 需要取负，而 $\ln(1 + e^{-z})$ 本身已经是正的。
  not-reduced:
    return: losses
    credit: 0.25
    say:
      en: You return a loss for each entry. Return their mean, as one number.
      zh: 你返回了每个元素的损失。请返回它们的平均值，即一个数。
  label-term-added:
    losses: cost_if_zero + y * logits
    say:
      en: You add $yz$. In $\ln(1 + e^z) - yz$ it is subtracted.
      zh: 你加上了 $yz$。在 $\ln(1 + e^z) - yz$ 中它是被减去的。
  clipped-logits:
    logits: np.clip(logits, -500, 500)
    or:
      - logits: np.clip(logits, -700, 700)
      - logits: np.clip(logits, -100, 100)
      - logits: np.clip(logits, -30, 30)
    say:
      en: Your loss is capped, as when the logits or their logarithms are clipped. `np.logaddexp(0, z)` needs no clipping.
      zh: 你的损失有了上限，截断 logit 或对数值就会这样。`np.logaddexp(0, z)` 不需要截断。
  zero-left-out:
    losses: (logits != 0) * np.where(y, cost_if_one, cost_if_zero)
    say:
      en: A logit of exactly 0 costs you nothing, as when the branches `z > 0` and `z < 0` both leave it out. It costs $\ln 2$.
      zh: logit 恰好为 0 时你没有算出任何损失，`z > 0` 和 `z < 0` 两个分支都漏掉它时就会这样。它的损失是 $\ln 2$。
also_right:
  split-at-zero:
    losses: np.maximum(logits, 0) - y * logits + np.log(1 + np.exp(-np.abs(logits)) + 1e-7)
  one-softplus:
    losses: np.logaddexp(0, logits) - y * logits
  single-precision:
    y: y.astype(np.float32)
    logits: logits.astype(np.float32)
