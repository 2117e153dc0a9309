title:
  en: Standardise the features
  zh: 特征标准化
order: 10
prompt:
  en: |
    `train` and `test` are matrices with one sample per row and one feature per
    column. Find each column's mean $\mu$ and standard deviation $\sigma$ from
    `train` alone, and replace each entry $x$ of both sets by $(x - \mu) / \sigma$.
    Return the pair `(new_train, new_test)`.

    Use the deviation that `np.std` gives, whose variance divides by the number of rows. A feature may have
    one value throughout both sets, so that $\sigma = 0$. It should come out as zeros, not NaN.
  zh: |
    `train` 和 `test` 都是矩阵，每行一个样本，每列一个特征。只用 `train` 求出每列的均值 $\mu$ 和标准差 $\sigma$，再把两个数据集中的每个元素 $x$ 换成 $(x - \mu) / \sigma$。返回二元组 `(new_train, new_test)`。

    请用 `np.std` 给出的标准差，即求方差时除以行数。某个特征可能在两个数据集中始终取同一个值，这时 $\sigma = 0$，这一列的结果应当全为 0，而不是 NaN。
forbid: [any StandardScaler]
example: standardize([[0, 10], [4, 30]], [[6, 15], [1, 40]])
cases:
  one feature:
    call: standardize(uniform(1, 20, 5, 1), uniform(5, 30, 3, 1))
    edges:
      - standardize(integer(1, 5) * np.array([[0], [-1], [1]]), uniform(60, 90, 1, 1))
  unequal scales:
    call: standardize(uniform(1, 9, 6, 3) * [0.5, 2, 10], uniform(1, 9, 4, 3) * [0.5, 2, 10])
  as many rows as columns: standardize(uniform(-20, 20, 4, 4), uniform(-10, 30, 4, 4))
  a constant feature:
    call: c = integer(1, 9); standardize(uniform(1, 20, 4, 2) * [1, 0] + [0, c], uniform(1, 20, 3, 2) * [1, 0] + [0, c])
    edges:
      - standardize([[1, 0], [0, 0], [0, 0], [1, 0]], np.c_[bits(3), [0, 0, 0]])
      - row = integer(1, 9, 1, 2); standardize(row, row)
      - c = nonzero(-9, 9, 3) * [1, 0, 1]; standardize(c + uniform(1, 20, 4, 1) * [0, 1, 0], c + uniform(1, 20, 2, 1) * [0, 1, 0])
    extreme: true
  a narrow spread and one test row:
    call: standardize(shuffled(uniform(0, 0.1, 3, 2) + [[-0.2], [-0.8], [-1.4]]), uniform(-0.7, 0.7, 1, 2))
tolerance: {relative: 1e-4, absolute: 1e-4}
partial: {most: 0.7, near: 0.75}
hints:
  - en: You need one mean and one deviation for each column, and both come from `train`.
    zh: 每一列需要一个均值和一个标准差，两者都来自 `train`。
  - en: With `axis=0`, `mean` and `std` give one number for each column. NumPy's `std` is the population one.
    zh: 加上 `axis=0`，`mean` 和 `std` 就会对每列给出一个数。NumPy 的 `std` 默认是总体标准差。
  - en: Replace any deviation of 0 by 1, with `np.where`. Then subtract and divide in the same way for both sets.
    zh: 用 `np.where` 把等于 0 的标准差换成 1，然后对两个数据集做同样的减法和除法。
mistakes:
  test-own-statistics:
    new_test: (test - test.mean(axis=0)) / np.maximum(test.std(axis=0), 1e-12)
    or:
      - new_test: (test - test.mean(axis=0)) / test.std(axis=0)
      - new_test: (test - test.mean(axis=0)) / test.std(axis=0, ddof=1)
    say:
      en: You scale the test set by its own statistics. Use the mean and deviation of `train` for both.
      zh: 你用测试集自己的统计量来缩放测试集。两个数据集都应使用 `train` 的均值和标准差。
  pooled-statistics:
    mean: np.vstack([train, test]).mean(axis=0)
    deviation: np.vstack([train, test]).std(axis=0)
    say:
      en: Your statistics include the test rows, which leaks test data into training. Use `train` alone.
      zh: 你的统计量包含了测试样本，这会把测试数据泄漏到训练中。只能用 `train`。
  whole-array:
    mean: train.mean()
    deviation: train.std()
    or:
      - mean: train.mean()
      - deviation: train.std()
    say:
      en: You take a mean or a deviation over the whole matrix. Each column needs its own, so use `axis=0` for both.
      zh: 你对整个矩阵求了均值或标准差。每一列都需要自己的，所以两处都要用 `axis=0`。
  along-the-rows:
    code: |
      def standardize(train, test):
          return tuple(
              (x - x.mean(axis=1, keepdims=True)) / np.maximum(x.std(axis=1, keepdims=True), 1e-12)
              for x in (train, test)
          )
    or:
      - code: |
          def standardize(train, test):
              return tuple(
                  (x - x.mean(axis=1, keepdims=True)) / x.std(axis=1, keepdims=True)
                  for x in (train, test)
              )
    say:
      en: You standardise each row. A feature is a column, so take the statistics along `axis=0`.
      zh: 你标准化的是每一行。特征是列，所以应沿 `axis=0` 求统计量。
  divides-by-variance:
    deviation: train.var(axis=0)
    say:
      en: You divide by the variance. Divide by its square root.
      zh: 你除以了方差。应除以它的平方根。
  sample-deviation:
    deviation: train.std(axis=0, ddof=1)
    credit: 0.75
    say:
      en: That is the sample deviation, with $N - 1$, as pandas uses by default. This problem divides by $N$.
      zh: 这是除以 $N - 1$ 的样本标准差，也是 pandas 的默认做法。本题除以 $N$。
  not-centred:
    mean: "0"
    say:
      en: Your columns are scaled but not centred. Check that you subtract the mean, and divide that difference, not the original values.
      zh: 你的各列缩放了，却没有中心化。请检查是否减去了均值，以及被除的是不是这个差，而不是原来的值。
  brackets-lost:
    new_train: train - mean / scale
    new_test: test - mean / scale
    say:
      en: Only the mean gets divided. Put brackets round $x - \mu$.
      zh: 只有均值被除了。请给 $x - \mu$ 加上括号。
  test-unchanged:
    new_test: test
    or:
      - new_test: (test - new_train.mean(axis=0)) / np.where(deviation == 0, 1, new_train.std(axis=0))
    say:
      en: The test set comes back unchanged. Check that you return the scaled set, and take the statistics from `train` before that is scaled.
      zh: 测试集被原样返回了。请检查返回的是否是缩放后的测试集，以及统计量是否在缩放 `train` 之前求出。
  min-max-instead:
    mean: train.min(axis=0)
    deviation: np.ptp(train, axis=0)
    say:
      en: That is min-max scaling. Standardising uses the mean and the standard deviation.
      zh: 这是最小-最大缩放。标准化用的是均值和标准差。
  no-guard:
    scale: deviation
    say:
      en: A constant column gives 0/0, since its deviation is 0. Divide that column by 1, or check that your guard is inside the divisor.
      zh: 常数列的标准差为 0，于是出现了 0/0。请对这样的列改为除以 1，或检查保护项是否加在了除数里面。
  test-own-mean:
    new_test: (test - test.mean(axis=0)) / scale
    say:
      en: You centre the test set on its own mean. Use the mean of `train`.
      zh: 你用测试集自己的均值做中心化。应当用 `train` 的均值。
  root-twice:
    deviation: np.sqrt(train.std(axis=0))
    say:
      en: You take the root of the standard deviation. It is already the root of the variance.
      zh: 你对标准差又开了一次方。它本身已经是方差的平方根。
  squares-not-averaged:
    deviation: train.std(axis=0) * np.sqrt(len(train))
    say:
      en: Your variance is the sum of the squares. Divide it by the number of rows.
      zh: 你的方差是平方和。还应除以行数。
  guard-too-large:
    scale: np.maximum(deviation, 1)
    credit: 0.75
    say:
      en: Your guard changes columns that are not constant. Replace only a deviation of 0, or add a tiny number such as `1e-8`.
      zh: 你的保护措施改变了非常数的列。只应替换等于 0 的标准差，或者加上 `1e-8` 这样极小的数。
  constant-column-kept:
    mean: np.where(np.ptp(train, axis=0) == 0, 0, train.mean(axis=0))
    say:
      en: A constant column keeps its value. It should still be centred, to give zeros.
      zh: 常数列保留了原来的值。它仍然需要中心化，结果应为 0。
  test-not-centred:
    new_test: test / scale
    say:
      en: Your test set is scaled but not centred. Check that you subtract the mean from it, and take that mean before `train` is centred.
      zh: 你的测试集做了缩放，却没有中心化。请检查是否从中减去了均值，以及该均值是否在 `train` 中心化之前求出。
  constant-column-dropped:
    return: new_train[:, deviation > 0], new_test[:, deviation > 0]
    say:
      en: A constant column is missing from your result. Keep it, as zeros.
      zh: 你的结果中少了常数列。应当保留它，并使其全为 0。
also_right:
  added-guard:
    scale: deviation + 1e-7
  guard-under-root:
    scale: np.sqrt(train.var(axis=0) + 1e-7)
  single-precision:
    train: train.astype(np.float32)
    test: test.astype(np.float32)
  in-place:
    code: |
      def standardize(train, test):
          for j in range(train.shape[1]):
              mean, deviation = train[:, j].mean(), train[:, j].std() or 1
              for x in (train, test):
                  x[:, j] = (x[:, j] - mean) / deviation
          return [train.tolist(), test.tolist()]
equivalent:
  np.where(deviation == 0, 1, deviation) -> np.where(deviation == 0, 2, deviation): A constant column is all zeros once it is centred.
