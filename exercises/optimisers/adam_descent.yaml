title:
  en: Training with Adam
  zh: 用 Adam 训练
order: 115
prompt:
  en: |
    Starting from the array `w`, make `steps` updates with Adam, and return the final weights.
    Each update is as in `adam_step`, with the same `lr`, `beta1`, `beta2` and `eps`.

    `grad_fn` takes weights and returns the gradient there. Both averages start at 0, the first
    update has $t = 1$, and `steps` may be 0.
  zh: |
    从数组 `w` 出发，用 Adam 更新 `steps` 次，返回最终的权重。每次更新与 `adam_step` 相同，`lr`、`beta1`、`beta2` 和 `eps` 的含义也相同。

    `grad_fn` 接收权重，返回该处的梯度。两个平均值都从 0 开始，第一次更新时 $t = 1$，`steps` 可以为 0。
example: "adam_descent(function('lambda w: 2 * w'), [1, -2], 2, 0.1, 0.9, 0.99, 1e-8)"
# First gradients are large and final weights are far from 0, so that every usual place for ε passes.
cases:
  a steep wall: "adam_descent(function('lambda w: a * w ** 3', a=uniform(0.5, 2, 3)), uniform(2.5, 3, 3) * shuffled([1, -1, -1]), integer(3, 5), decimal(0.2, 0.3, 0.05), decimal(0.6, 0.8, 0.05), decimal(0.91, 0.98, 0.01), 1e-8)"
  past the minimum: "c = uniform(4, 6, 3); adam_descent(function('lambda w: a * (w - c)', a=uniform(2, 4, 3), c=c), c + uniform(0.5, 1, 3) * shuffled([1, 1, -1]), integer(6, 10), decimal(0.2, 0.3, 0.05), 0.9, 0.999, 1e-8)"
  a matrix: "adam_descent(function('lambda w: 4 * (w - c)', c=uniform(3.5, 4)), uniform(2, 3, 2, 3), integer(2, 4), decimal(0.3, 0.5, 0.05), decimal(0.6, 0.8, 0.05), decimal(0.91, 0.98, 0.01), 1e-8)"
  no steps:
    call: "adam_descent(function('lambda w: 2 * w'), uniform(1, 2, 3), 0, 0.1, 0.9, 0.999, 1e-8)"
    draws: 1
    extreme: true
hints:
  - en: Three things pass from one update to the next, besides the count.
    zh: 除了步数之外，还有三样东西要从一次更新传到下一次。
  - en: Create `m` and `v` once, before the loop. Take a fresh gradient inside it.
    zh: 在循环之前创建一次 `m` 和 `v`，在循环内每次重新求梯度。
  - en: Loop over `range(1, steps + 1)`, and set `w, m, v` from one Adam step on `grad_fn(w)`.
    zh: 遍历 `range(1, steps + 1)`，每次用 `grad_fn(w)` 做一步 Adam，并更新 `w, m, v`。
mistakes:
  state-forgotten:
    stepped: adam_step(w, 0 * m, 0 * v, grad, t, lr, beta1, beta2, eps)
    say:
      en: Every update starts from $m = v = 0$. Carry both averages from one update to the next.
      zh: 你的每次更新都从 $m = v = 0$ 开始。两个平均值都要传给下一次更新。
  t-never-advances:
    t: "1"
    say:
      en: Every update is corrected as if $t = 1$. The power must grow by 1 each time.
      zh: 你的每次更新都按 $t = 1$ 修正。指数应当每次加 1。
  t-from-zero:
    t: t - 1
    say:
      en: Your updates give no finite weights. The usual cause is starting at $t = 0$, where $1 - \beta^t$ is 0.
      zh: 你的更新得不到有限的权重。常见的原因是从 $t = 0$ 开始，此时 $1 - \beta^t$ 等于 0。
  t-from-two:
    t: t + 1
    say:
      en: Your first update has $t = 2$. It should have $t = 1$.
      zh: 你的第一次更新用了 $t = 2$，应当是 $t = 1$。
  t-is-the-total:
    t: steps
    say:
      en: You correct every update with the total number of steps. Use the number of the current one.
      zh: 你用总步数来修正每一次更新。应当用当前的步数。
  stale-gradient:
    grad: grad_fn(start)
    say:
      en: Every update moves as the first one does. Take a fresh gradient each time, and carry `m` and `v` forward.
      zh: 你的每次更新都和第一次一样。每次都要重新求梯度，并把 `m` 和 `v` 传下去。
  one-step-short:
    steps: steps - 1
    say:
      en: You make one update too few. `range(1, steps)` stops before `steps`.
      zh: 你少更新了一次。`range(1, steps)` 不包含 `steps`。
  one-step-only:
    steps: min(steps, 1)
    say:
      en: Your result is the weights after one update. Does `return` sit inside the loop, or is `w` never replaced?
      zh: 你的结果是只更新一次后的权重。`return` 是否写在了循环里，或者 `w` 一直没有被替换？
  corrected-state-stored:
    m@2: m / (1 - beta1 ** t)
    v@2: v / (1 - beta2 ** t)
    say:
      en: You carry the corrected averages forward, so they are corrected again and again. Keep `m` and `v` uncorrected.
      zh: 你把修正后的平均值传了下去，于是它们被反复修正。应当保存未经修正的 `m` 和 `v`。
  no-correction:
    t: math.inf
    say:
      en: The bias correction is missing. Divide $m$ by $1 - \beta_1^t$ and $v$ by $1 - \beta_2^t$.
      zh: 你漏了偏差修正。$m$ 要除以 $1 - \beta_1^t$，$v$ 要除以 $1 - \beta_2^t$。
  state-returned-too:
    return: (w, m, v)
    say:
      en: You return the averages as well. Return only the weights.
      zh: 你把平均值也返回了。只返回权重即可。
also_right:
  eps-inside:
    code: |
      def adam_descent(grad_fn, w, steps, lr, beta1, beta2, eps):
          m = v = 0
          for i in range(steps):
              g = grad_fn(w)
              m = beta1 * m + (1 - beta1) * g
              v = beta2 * v + (1 - beta2) * g * g
              w -= lr * m / (1 - beta1 ** (i + 1)) / np.sqrt(v / (1 - beta2 ** (i + 1)) + eps)
          return w.tolist()
  corrections-folded:
    stepped: adam_step(w, m, v, grad, t, lr, beta1, beta2, eps / np.sqrt(1 - beta2 ** t))
  folded-eps-inside-single-precision:
    code: |
      def adam_descent(grad_fn, w, steps, lr, beta1, beta2, eps):
          w, m, v, beta1, beta2 = map(np.float32, (w, 0, 0, beta1, beta2))
          for t in range(1, steps + 1):
              g = np.float32(grad_fn(w))
              m = m + (1 - beta1) * (g - m)
              v = v + (1 - beta2) * (g * g - v)
              w -= lr * (1 - beta2 ** t) ** 0.5 / (1 - beta1 ** t) * m / (v + eps) ** 0.5
          return w
