title:
  en: Squared error with two outputs
  zh: 两个输出的均方误差
order: 25
given:
  y: integer(1, 9, 3, 2)
  pred: y + np.reshape(shuffled([nonzero(-2, 2), nonzero(-2, 2), -1, 2, 0, pick(-5, -4, 4, 5, 6)]), (3, 2))
textbook: {y: [[1, 2], [3, 4], [5, 6]], pred: [[2, 2], [2, 6], [10, 5]]}
prompt:
  en: |
    A network has two outputs. For three samples, one per row, the targets are
    ${{ y | matrix }}$ and the predictions are ${{ pred | matrix }}$.
    The mean squared error is the mean over all entries, with no ½.
  zh: |
    某网络有两个输出。对三个样本（每行一个），目标值为 ${{ y | matrix }}$，预测值为 ${{ pred | matrix }}$。均方误差是对所有元素取的均值，不带 ½。
steps:
  _squares:
    value: (pred - y) ** 2
    how:
      en: Square each of the errors, {{ pred - y }}.
      zh: 把误差 {{ pred - y }} 逐个平方。
  loss:
    ask:
      en: the mean squared error
      zh: 均方误差
    value: mse(y, pred)
    decimals: 2
    how:
      en: There are six entries, so the loss is ${{ _squares.sum() }} / 6$.
      zh: 共有六个元素，所以损失是 ${{ _squares.sum() }} / 6$。
  worst:
    ask:
      en: the share of that loss that comes from the single largest error
      zh: 绝对值最大的那个误差对该损失的贡献占多大比例
    value: 100 * _squares.max() / _squares.sum()
    decimals: 0
    unit: "%"
    how:
      en: Squaring lets one large error dominate. Its share is ${{ _squares.max() }} / {{ _squares.sum() }}$.
      zh: 平方使一个大误差占据主导。它所占的比例是 ${{ _squares.max() }} / {{ _squares.sum() }}$。
also_right:
  from-the-rounded-loss:
    worst: 100 * _squares.max() / 6 / loss
arithmetic: true
hints:
  - en: Subtract entry by entry, and square each difference.
    zh: 逐个元素相减，再把每个差平方。
  - en: The mean is over six entries, not three samples.
    zh: 均值是对六个元素取的，而不是三个样本。
  - en: The squares add up to {{ _squares.sum() }}, and the largest is {{ _squares.max() }}.
    zh: 平方和是 {{ _squares.sum() }}，其中最大的一项是 {{ _squares.max() }}。
mistakes:
  summed:
    loss: _squares.sum()
    say:
      en: That is the sum of the squares. Divide by the number of entries.
      zh: 这是平方和。还要除以元素个数。
  divides-by-samples:
    loss: _squares.sum() / 3
    say:
      en: You divided by the three samples. This problem divides by all six entries.
      zh: 你除以了样本数 3。本题除以元素总数 6。
  halved:
    loss: mse(y, pred) / 2
    say:
      en: That is the form with a factor of ½. This problem has none.
      zh: 这是带系数 ½ 的形式。本题没有这个系数。
  root-taken:
    loss: sqrt(mse(y, pred))
    say:
      en: That is the root mean squared error. Leave out the root.
      zh: 这是均方根误差。不要开平方。
  square-of-mean:
    loss: (pred - y).mean() ** 2
    say:
      en: You squared the mean error, so errors of opposite sign cancelled. Square each one first.
      zh: 你对平均误差做了平方，于是正负误差相互抵消了。应先逐个平方。
  absolute-errors:
    _squares: np.abs(pred - y)
    loss: _squares.mean()
    say:
      en: You used the sizes of the errors. Square them.
      zh: 你用的是误差的绝对值。应对它们平方。
