title:
  en: Why L1 gives zeros
  zh: L1 为什么会产生 0
order: 34
given:
  lam: pick(0.6, 1, 1.5, 3, 4)
  large: pick(-1, 1) * integer(4, 9)
  small: pick(-1, 1) * pick(*[n / 10 for n in range(2, 20, 2) if n / 10 < lam / 2])
  c: shuffled([large, small])
textbook: {lam: 1, large: 4, small: -0.4, c: "[4, -0.4]"}
prompt:
  en: |
    Two weights have the data loss $(w_1 {{ (-c[0]) | signed }})^2 + (w_2 {{ (-c[1]) | signed }})^2$. A penalty of strength
    $\lambda = {{ lam }}$ is added. Find the pair $[w_1, w_2]$ that minimises the whole loss.
  zh: |
    两个权重的数据损失为 $(w_1 {{ (-c[0]) | signed }})^2 + (w_2 {{ (-c[1]) | signed }})^2$。现加上系数为 $\lambda = {{ lam }}$ 的惩罚项。求使总损失最小的 $[w_1, w_2]$。
steps:
  with_l2:
    ask:
      en: with the penalty $\lambda (w_1^2 + w_2^2)$
      zh: 惩罚项为 $\lambda (w_1^2 + w_2^2)$ 时
    value: c / (1 + lam)
    how:
      en: Without a penalty the minimum is c = {{ c }}. For each weight, $2(w - c) + 2\lambda w = 0$ gives $w = c / (1 + \lambda)$.
      zh: 没有惩罚项时最小值点是 c = {{ c }}。对每个权重，由 $2(w - c) + 2\lambda w = 0$ 得 $w = c / (1 + \lambda)$。
  with_l1:
    ask:
      en: with the penalty $\lambda (|w_1| + |w_2|)$
      zh: 惩罚项为 $\lambda (|w_1| + |w_2|)$ 时
    value: soft_threshold_step(c, 0, 0.5, lam) + 0.0
    how:
      en: The slope $2(w - c)$ must balance a pull of size $\lambda$, which moves each weight $\lambda / 2 = {{ lam / 2 }}$ towards 0. The one at {{ small }} would cross 0, where the penalty's slope turns round, so it stops there.
      zh: 导数 $2(w - c)$ 要与大小为 $\lambda$ 的拉力平衡，所以每个权重朝 0 移动 $\lambda / 2 = {{ lam / 2 }}$。位于 {{ small }} 的权重会越过 0，而惩罚项的斜率在 0 处反向，所以它停在 0。
decimals: 2
hints:
  - en: The weights do not interact, so minimise $(w - c)^2$ plus the penalty for each one alone.
    zh: 两个权重互不影响，所以对每个权重单独最小化 $(w - c)^2$ 加惩罚项。
  - en: Set the slope to 0. L1's slope is $\lambda$ for a positive weight and $-\lambda$ for a negative one, so check that your answer has the sign that you assumed.
    zh: 令导数为 0。L1 的斜率在权重为正时是 $\lambda$，为负时是 $-\lambda$，所以要检查答案的符号是否与假设一致。
  - en: L2 divides each c by $1 + \lambda$. L1 moves it $\lambda / 2$ towards 0, but not past 0.
    zh: L2 把每个 c 除以 $1 + \lambda$。L1 把它朝 0 移动 $\lambda / 2$，但不越过 0。
mistakes:
  l2-no-factor-two:
    with_l2: c / (1 + lam / 2)
    say:
      en: The slope of $\lambda w^2$ is $2\lambda w$. You used $\lambda w$.
      zh: $\lambda w^2$ 的导数是 $2\lambda w$，你用的是 $\lambda w$。
  crosses-zero:
    with_l1: c - np.sign(c) * lam / 2
    say:
      en: Your small weight has crossed 0. Beyond 0 both terms push it back, so it stops at 0.
      zh: 较小的权重越过了 0。过了 0 之后两项都会把它推回来，所以它停在 0。
  full-lambda:
    with_l1: np.sign(c) * np.maximum(abs(c) - lam, 0)
    say:
      en: You moved the large weight by $\lambda$. The data term's slope is $2(w - c)$, so it moves by $\lambda / 2$.
      zh: 你把较大的权重移动了 $\lambda$。数据项的导数是 $2(w - c)$，所以只移动 $\lambda / 2$。
  hard-threshold:
    with_l1: c * (abs(c) > lam / 2)
    say:
      en: The zero is right, but L1 pulls on the large weight too.
      zh: 那个 0 是对的，但 L1 对较大的权重同样有拉力。
  sign-lost:
    with_l1: c - lam / 2
    say:
      en: You subtracted $\lambda / 2$ from both. L1 moves a weight towards 0 from either side, and no further.
      zh: 你对两个权重都减了 $\lambda / 2$。L1 是从两侧把权重移向 0，而且不会越过 0。
