title:
  en: Saddles in many dimensions
  zh: 高维空间中的鞍点
order: 80
given:
  n: pick(200, 400, 500, 1000, 2000)
  up: n * integer(35, 58) // 100
  flat: n * integer(5, 20) // 100
  down: n - up - flat
  weights: integer(4, 10)
prompt:
  en: |
    Training stops at a critical point. The Hessian there has {{ up }} positive eigenvalues,
    {{ down }} negative ones and {{ flat }} that are zero.
  zh: |
    训练停在了一个临界点。该点的海森矩阵有 {{ up }} 个正特征值、{{ down }} 个负特征值和 {{ flat }} 个零特征值。
steps:
  ratio:
    ask:
      en: the minimum ratio
      zh: 极小值比例
    value: up / (up + down + flat)
    decimals: 2
  verdict:
    ask:
      en: What is this point?
      zh: 这是什么点？
    choice:
      saddle:
        text:
          en: A saddle point
          zh: 鞍点
        right: true
      minimum:
        text:
          en: A local minimum
          zh: 局部极小值点
        why:
          en: One negative eigenvalue is enough to give a way down.
          zh: 只要有一个负特征值，就有下降的方向。
      undecided:
        text:
          en: The Hessian cannot say
          zh: 海森矩阵无法判定
        why:
          en: Zeros leave it open only when the other eigenvalues share a sign.
          zh: 只有其余特征值同号时，零特征值才会导致无法判定。
  one_in:
    ask:
      en: In a toy model with {{ weights }} weights, each eigenvalue is positive or negative by the toss of a fair coin. One critical point in how many is a minimum?
      zh: 在一个有 {{ weights }} 个权重的简化模型中，每个特征值的正负由抛一枚均匀硬币决定。平均每多少个临界点中有一个是极小值点？
    value: 2 ** weights
    how:
      en: All {{ weights }} must be positive, and each halves the chance.
      zh: '{{ weights }} 个特征值必须全为正，每多一个，概率就减半。'
  measured:
    ask:
      en: At another critical point you know only that the minimum ratio is 0.55. What does that tell you?
      zh: 在另一个临界点，你只知道极小值比例是 0.55。这说明什么？
    choice:
      half:
        text:
          en: The Hessian is not positive definite, but the point could still be a minimum
          zh: 海森矩阵不是正定的，但该点仍可能是极小值点
        right: true
      one:
        text:
          en: Most eigenvalues are positive, so the point must be a minimum
          zh: 多数特征值为正，所以该点一定是极小值点
        why:
          en: A majority is not enough. One negative eigenvalue among the rest would give a way down.
          zh: 占多数还不够。其余特征值中只要有一个为负，就有下降的方向。
      zero:
        text:
          en: The other eigenvalues are negative, so the point must be a saddle
          zh: 其余特征值为负，所以该点一定是鞍点
        why:
          en: They could all be zero, as on the flat floor of a valley. Zeros lower the ratio too.
          zh: 它们也可能全为零，比如在平坦的谷底。零特征值同样会拉低这个比例。
arithmetic: true
hints:
  - en: The minimum ratio is the share of all the eigenvalues that are positive.
    zh: 极小值比例是正特征值在全部特征值中所占的比例。
  - en: Zeros count in the total. A minimum cannot have even one negative eigenvalue.
    zh: 零特征值也计入总数。极小值点连一个负特征值都不能有。
  - en: The chance of {{ weights }} heads in a row is ½ multiplied by itself {{ weights }} times.
    zh: 连续 {{ weights }} 次正面的概率是 {{ weights }} 个 ½ 相乘。
mistakes:
  zeros-left-out:
    ratio: up / (up + down)
    say:
      en: The zero eigenvalues belong in the total too.
      zh: 零特征值也要计入总数。
  zeros-as-positive:
    ratio: (up + flat) / n
    say:
      en: You counted the zeros as positive.
      zh: 你把零特征值算成了正的。
  negative-share:
    ratio: down / n
    say:
      en: That is the share of negative eigenvalues. Count the positive ones.
      zh: 这是负特征值的比例。应该数正特征值。
  odds:
    ratio: up / down
    say:
      en: You divided by the negative eigenvalues. Divide by all of them.
      zh: 你除以的是负特征值的个数。应除以全部特征值的个数。
  chances-added:
    one_in: 2 * weights
    say:
      en: Independent chances multiply, so this is a power of 2.
      zh: 独立事件的概率要相乘，所以结果是 2 的幂。
  maxima-too:
    one_in: 2 ** (weights - 1)
    say:
      en: That counts the maxima too. Every eigenvalue must be positive.
      zh: 这把极大值点也算进去了。每个特征值都必须为正。
