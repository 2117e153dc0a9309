title:
  en: Could it be an activation?
  zh: 它能当激活函数吗？
order: 62
given:
  a: pick(0.1, 0.2, 0.25, 0.3, 0.4)
  t: integer(2, 9)
  k: integer(2, 5)
textbook: {a: 0.1, t: 2, k: 3}
prompt:
  en: |
    Two activations are proposed for the hidden layers of a network trained by gradient descent.

    $f(x)$ is $\max(x, {{ a }}x)$ for $x \ge 0$, and $\min(x, {{ a }}x)$ for $x < 0$.

    $g(x)$ is $\min(x, {{ a }}x)$ for every $x$.
  zh: |
    一个网络用梯度下降训练，现有两个函数被提议用作隐藏层的激活函数。

    当 $x \ge 0$ 时 $f(x)$ 等于 $\max(x, {{ a }}x)$，当 $x < 0$ 时等于 $\min(x, {{ a }}x)$。

    对所有 $x$，$g(x)$ 都等于 $\min(x, {{ a }}x)$。
steps:
  f:
    ask:
      en: $f(-{{ t }})$ and $f({{ t }})$
      zh: $f(-{{ t }})$ 和 $f({{ t }})$
    value: "[min(-t, -a * t), max(t, a * t)]"
    how:
      en: $\min(-{{ t }}, {{ -a * t }})$ and $\max({{ t }}, {{ a * t }})$. Both times $x$ itself is chosen.
      zh: 即 $\min(-{{ t }}, {{ -a * t }})$ 和 $\max({{ t }}, {{ a * t }})$，两次选中的都是 $x$ 本身。
  g:
    ask:
      en: $g(-{{ t }})$ and $g({{ t }})$
      zh: $g(-{{ t }})$ 和 $g({{ t }})$
    value: "[min(-t, -a * t), min(t, a * t)]"
    how:
      en: $\min(-{{ t }}, {{ -a * t }})$ and $\min({{ t }}, {{ a * t }})$. The two sides have different slopes.
      zh: 即 $\min(-{{ t }}, {{ -a * t }})$ 和 $\min({{ t }}, {{ a * t }})$，两侧的斜率不同。
  verdicts:
    ask:
      en: Judge these as hidden activations.
      zh: 判断下列函数能否用作隐藏层的激活函数。
    groups:
      usable:
        en: usable
        zh: 可以使用
      affine:
        en: no use, as the layers collapse into one
        zh: 不可用，各层会合并成一层
      flat:
        en: no use, as no gradient gets through
        zh: 不可用，梯度无法通过
    items:
      f:
        text: $f(x)$
        group: affine
        why:
          en: On both sides $f$ picks $x$, so it is just the identity.
          zh: $f$ 在两侧选中的都是 $x$，所以它就是恒等函数。
      g:
        text: $g(x)$
        group: usable
        why:
          en: $g$ bends at 0 and has a slope on both sides, like leaky ReLU.
          zh: $g$ 在 0 处有折点，两侧都有斜率，与 Leaky ReLU 类似。
      line:
        text: ${{ k }}x + 1$
        group: affine
        why:
          en: A straight line adds nothing that the weights and biases could not do.
          zh: 直线能做到的，权重和偏置本来就能做到。
      threshold:
        text:
          en: 1 for $x > 0$, and 0 elsewhere
          zh: $x > 0$ 时为 1，否则为 0
        group: flat
        why:
          en: A threshold is non-linear, but its slope is 0 wherever it has one.
          zh: 阈值函数是非线性的，但它在所有可导处的斜率都是 0。
      difference:
        text: $\max(0, x) - \max(0, -x)$
        group: affine
        why:
          en: This difference equals $x$ on both sides of 0.
          zh: 这个差在 0 的两侧都等于 $x$。
      floor:
        text: $\max(x, -{{ k }})$
        group: usable
        why:
          en: This is ReLU with its bend moved to $-{{ k }}$.
          zh: 这是把折点移到 $-{{ k }}$ 的 ReLU。
hints:
  - en: A formula with max or min in it may still be a straight line. Try a number of each sign.
    zh: 含有 max 或 min 的公式也可能是一条直线。正数和负数各代入一个试试。
  - en: Of two negative numbers, the minimum is the one further from 0.
    zh: 两个负数中，较小的是离 0 更远的那个。
  - en: A usable activation must bend somewhere, and must have a slope other than 0 over some stretch.
    zh: 可用的激活函数必须在某处弯折，并且在某一段上斜率不为 0。
mistakes:
  minimum-by-size:
    f: "[-a * t, t]"
    g: "[-a * t, a * t]"
    say:
      en: $-{{ t }}$ is less than ${{ -a * t }}$, so it is the minimum.
      zh: $-{{ t }}$ 小于 ${{ -a * t }}$，所以它才是最小值。
  g-as-leaky-relu:
    g: leaky_relu(np.array([-t, t]), a)
    say:
      en: That is leaky ReLU, which takes the maximum. $g$ takes the minimum.
      zh: 这是取最大值的 Leaky ReLU，而 $g$ 取的是最小值。
