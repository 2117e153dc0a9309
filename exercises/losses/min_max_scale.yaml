title:
  en: Min-max scaling
  zh: 最小-最大缩放
order: 14
prompt:
  en: |
    `train` and `test` are matrices with one sample per row and one feature per
    column. Find each column's smallest value $a$ and largest value $b$ from
    `train` alone, and replace each entry $x$ of both sets by $(x - a) / (b - a)$.
    Return the pair `(new_train, new_test)`.

    No column is constant, so $b - a$ is never 0. A test value may land outside $[0, 1]$; leave it there.
  zh: |
    `train` 和 `test` 都是矩阵，每行一个样本，每列一个特征。只用 `train` 求出每列的最小值 $a$ 和最大值 $b$，再把两个数据集中的每个元素 $x$ 换成 $(x - a) / (b - a)$。返回二元组 `(new_train, new_test)`。

    没有哪一列是常数，所以 $b - a$ 不会为 0。测试值缩放后可能落在 $[0, 1]$ 之外，保持原样即可。
forbid: [any MinMaxScaler]
example: min_max_scale([[2, 10], [6, 30], [3, 20]], [[8, 15], [4, 25]])
cases:
  one feature: min_max_scale(uniform(1, 20, 6, 1), uniform(1, 20, 3, 1))
  unequal scales:
    call: min_max_scale(uniform(1, 9, 6, 3) * [0.5, 2, 10], uniform(1, 9, 4, 3) * [0.5, 2, 10])
  as many rows as columns: min_max_scale(uniform(-20, 20, 4, 4), uniform(-20, 20, 4, 4))
  beyond the training range: min_max_scale(uniform(-9, 9, 5, 2), uniform(10, 20, 2, 2) * [[1], [-1]])
  an all-negative feature:
    call: min_max_scale(uniform(2, 20, 5, 2) * [-1, 1], uniform(2, 20, 3, 2) * [-1, 1])
    edges:
      - min_max_scale(uniform(2, 20, 3, 2) * [[0], [1], [1]] * [-1, 1], uniform(2, 20, 2, 2) * [-1, 1])
  a narrow range and one test row:
    call: min_max_scale(shuffled(uniform(0, 0.1, 3, 2) + [[0], [0.3], [0.6]]), uniform(0, 0.7, 1, 2))
tolerance: {relative: 1e-4, absolute: 1e-5}
partial: {most: 0.7, near: 0.75}
hints:
  - en: Each column has its own smallest and largest value, and both come from `train`.
    zh: 每一列都有自己的最小值和最大值，两者都来自 `train`。
  - en: With `axis=0`, `min` and `max` give one number for each column.
    zh: 加上 `axis=0`，`min` 和 `max` 就会对每列给出一个数。
  - en: Store `low` and `high` first. Then apply `(x - low) / (high - low)` to each of the two sets.
    zh: 先保存 `low` 和 `high`，再对两个数据集分别计算 `(x - low) / (high - low)`。
mistakes:
  test-own-range:
    new_test: (test - test.min(axis=0)) / np.ptp(test, axis=0)
    say:
      en: You scale the test set by its own range. Use the range of `train` for both.
      zh: 你用测试集自己的范围来缩放测试集。两个数据集都应使用 `train` 的范围。
  pooled-range:
    low: np.vstack([train, test]).min(axis=0)
    high: np.vstack([train, test]).max(axis=0)
    say:
      en: Your range includes the test rows, which leaks test data into training. Use `train` alone.
      zh: 你的范围包含了测试样本，这会把测试数据泄漏到训练中。只能用 `train`。
  whole-array:
    low: train.min()
    high: train.max()
    or:
      - low: train.min()
      - high: train.max()
    say:
      en: You take a smallest or largest value over the whole matrix. Each column needs its own, so use `axis=0` for both.
      zh: 你对整个矩阵取了最小值或最大值。每一列都需要自己的，所以两处都要用 `axis=0`。
  divides-by-maximum:
    span: high
    say:
      en: You divide by the largest value. Divide by the width of the range, $b - a$.
      zh: 你除以了最大值。应除以范围的宽度 $b - a$。
  minimum-not-subtracted:
    new_train: train / span
    new_test: test / span
    say:
      en: Your columns do not start at 0. Check that you subtract the smallest value, and divide that difference, not $x$ itself.
      zh: 你的各列不是从 0 开始的。请检查是否减去了最小值，以及被除的是不是这个差，而不是 $x$ 本身。
  clipped:
    return: new_train, np.clip(new_test, 0, 1)
    say:
      en: Your test values are held within $[0, 1]$, as by `np.clip` or `np.interp`. This problem leaves them where they land.
      zh: 你的测试值被限制在了 $[0, 1]$ 内，用 `np.clip` 或 `np.interp` 就会这样。本题让它们保持原样。
  minus-one-to-one:
    return: 2 * new_train - 1, 2 * new_test - 1
    credit: 0.75
    say:
      en: You scale to $[-1, 1]$. This problem scales to $[0, 1]$.
      zh: 你缩放到了 $[-1, 1]$。本题要求缩放到 $[0, 1]$。
  test-unchanged:
    new_test: test
    say:
      en: The test set comes back unchanged. Check that you return the scaled set, and take the range from `train` before that is scaled.
      zh: 测试集被原样返回了。请检查返回的是否是缩放后的测试集，以及范围是否在缩放 `train` 之前求出。
  maximum-starts-at-zero:
    high: np.maximum(train.max(axis=0), 0)
    say:
      en: Your largest value is never below 0, which fails for an all-negative column. Start from the column's first value.
      zh: 你的最大值从不小于 0，遇到全为负的列就会出错。应当从该列的第一个值开始找。
  minimum-starts-at-zero:
    low: np.minimum(train.min(axis=0), 0)
    say:
      en: Your smallest value is never above 0, which fails for an all-positive column. Start from the column's first value.
      zh: 你的最小值从不大于 0，遇到全为正的列就会出错。应当从该列的第一个值开始找。
  brackets-lost:
    new_train: train - low / span
    new_test: test - low / span
    or:
      - new_train: (train - low) / high - low
        new_test: (test - low) / high - low
      - new_train: train - low / high - low
        new_test: test - low / high - low
    say:
      en: Division comes before subtraction. Both $x - a$ and $b - a$ need brackets.
      zh: 除法先于减法。$x - a$ 和 $b - a$ 都需要括号。
  along-the-rows:
    return: tuple((x - x.min(axis=1, keepdims=True)) / np.ptp(x, axis=1, keepdims=True) for x in (train, test))
    or:
      - low: train.min(axis=1)
        high: train.max(axis=1)
    say:
      en: You scale each row by its own range. A feature is a column, so use `axis=0`.
      zh: 你按每一行自己的范围缩放。特征是列，应当用 `axis=0`。
  test-own-minimum:
    new_test: (test - test.min(axis=0)) / span
    say:
      en: You shift the test set by its own smallest value. Use that of `train`.
      zh: 你用测试集自己的最小值做平移。应当用 `train` 的最小值。
  mean-subtracted:
    new_train: (train - train.mean(axis=0)) / span
    new_test: (test - train.mean(axis=0)) / span
    say:
      en: You subtract the mean. Subtract the smallest value.
      zh: 你减去的是均值。应当减去最小值。
  range-reversed:
    span: low - high
    say:
      en: Your values have the wrong sign. Check the order in both $x - a$ and $b - a$.
      zh: 你的值符号反了。请检查 $x - a$ 和 $b - a$ 中相减的顺序。
also_right:
  guarded:
    span: high - low + 1e-7
  single-precision:
    train: train.astype(np.float32)
    test: test.astype(np.float32)
  lists:
    return: "[new_train.tolist(), new_test.tolist()]"
