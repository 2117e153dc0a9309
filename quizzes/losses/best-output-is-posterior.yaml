title:
  en: What the best output means
  zh: 最优输出的含义
order: 57
symbols: {p: [0.05, 0.95]}
given:
  n: pick(10, 20, 25)
  ones: integer(2, n - 2)
textbook: {n: 10, ones: 7}
require:
  - 2 * ones != n
prompt:
  en: |
    The same input $x$ occurs {{ n }} times in a training set: {{ ones }} times with label 1, and
    {{ n - ones }} times with label 0. The network must give them all the same output $p$, and
    is flexible enough to choose it freely. $L$ is the mean binary cross-entropy on these
    {{ n }} samples, with natural logarithms.
  zh: |
    同一个输入 $x$ 在训练集中出现了 {{ n }} 次：{{ ones }} 次标签为 1，{{ n - ones }} 次标签为 0。网络对它们只能给出同一个输出 $p$，并且足够灵活，可以自由选择这个值。$L$ 是这 {{ n }} 个样本的平均二元交叉熵，对数取自然对数。
steps:
  _loss:
    formula: -(ones * log(p) + (n - ones) * log(1 - p)) / n
    how:
      en: Each label 1 costs $-\ln p$, and each label 0 costs $-\ln(1 - p)$. Take the mean.
      zh: 每个标签 1 的损失是 $-\ln p$，每个标签 0 的损失是 $-\ln(1 - p)$。再取均值。
  slope:
    ask: $dL/dp$
    formula: diff(_loss, p)
    how:
      en: The derivative of $\ln p$ is $1 / p$, and that of $\ln(1 - p)$ is $-1 / (1 - p)$.
      zh: $\ln p$ 的导数是 $1 / p$，$\ln(1 - p)$ 的导数是 $-1 / (1 - p)$。
  best:
    ask:
      en: the $p$ that minimises $L$
      zh: 使 $L$ 最小的 $p$
    # Where the line `slope` × p(1 - p) meets 0, so that a wrong slope is charged once.
    value: low, high = float(slope.subs(p, 0.25)), float(slope.subs(p, 0.75)); round(0.25 + 0.5 * low / (low - high), 12)
    how:
      en: The slope is 0 where ${{ ones }}(1 - p) = {{ n - ones }}p$.
      zh: 当 ${{ ones }}(1 - p) = {{ n - ones }}p$ 时斜率为 0。
  meaning:
    ask:
      en: With unlimited data, what does the best output for each $x$ equal?
      zh: 如果数据无限多，每个 $x$ 的最优输出等于什么？
    choice:
      posterior:
        text:
          en: The probability of label 1, given $x$
          zh: 给定 $x$ 时标签为 1 的概率
        right: true
      reversed:
        text:
          en: The probability of $x$, given label 1
          zh: 给定标签为 1 时 $x$ 的概率
        why:
          en: The loss at $x$ counts the labels among samples with that input, not the inputs among samples with that label.
          zh: $x$ 处的损失统计的是该输入下各标签的比例，而不是该标签下各输入的比例。
      prior:
        text:
          en: The share of label 1 in the whole data set
          zh: 标签 1 在整个数据集中的比例
        why:
          en: That ignores the input. It is best only for a network that cannot tell inputs apart.
          zh: 这忽略了输入。只有当网络无法区分不同输入时，它才是最优的。
      majority:
        text:
          en: Whichever of 0 and 1 is commoner at $x$
          zh: 0 和 1 中在 $x$ 处更常见的那个
        why:
          en: An output of exactly 0 or 1 has an infinite loss on any sample with the other label.
          zh: 输出恰好为 0 或 1 时，另一种标签的样本损失为无穷大。
hints:
  - en: Write $L$ with one term for each label, weighted by how often it occurs.
    zh: 写出 $L$：每种标签对应一项，并按其出现的频率加权。
  - $L = -[{{ ones }} \ln p + {{ n - ones }} \ln(1 - p)] / {{ n }}$
  - en: The derivative of $\ln(1 - p)$ is $-1 / (1 - p)$. Set the slope to 0, and multiply by $p(1 - p)$.
    zh: $\ln(1 - p)$ 的导数是 $-1 / (1 - p)$。令斜率为 0，再两边同乘 $p(1 - p)$。
mistakes:
  summed:
    _loss: -(ones * log(p) + (n - ones) * log(1 - p))
    say:
      en: That is the slope of the summed loss. The mean divides it by {{ n }}.
      zh: 这是损失之和的斜率。求均值还要除以 {{ n }}。
  inner-sign-lost:
    slope: -(ones / p + (n - ones) / (1 - p)) / n
    say:
      en: The derivative of $\ln(1 - p)$ is $-1 / (1 - p)$. You lost that minus sign.
      zh: $\ln(1 - p)$ 的导数是 $-1 / (1 - p)$。你漏掉了这个负号。
  labels-exchanged:
    _loss: -((n - ones) * log(p) + ones * log(1 - p)) / n
    say:
      en: The labels are exchanged. Label 1 goes with $\ln p$, and label 0 with $\ln(1 - p)$.
      zh: 标签弄反了。标签 1 对应 $\ln p$，标签 0 对应 $\ln(1 - p)$。
  share-of-zeros:
    best: 1 - ones / n
    say:
      en: That is the share of label 0. The output $p$ stands for label 1.
      zh: 这是标签 0 所占的比例。输出 $p$ 对应的是标签 1。
  majority-label:
    best: 1.0 * (2 * ones > n)
    say:
      en: That is the commoner label. As an output, it makes the loss on the other samples infinite.
      zh: 这是更常见的那个标签。若以它为输出，其余样本的损失就是无穷大。
