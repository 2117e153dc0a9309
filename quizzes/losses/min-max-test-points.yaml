title:
  en: Beyond the training range
  zh: 超出训练范围的值
order: 12
given:
  low: nonzero(-9, 15)
  span: pick(10, 20, 25, 40, 50)
  train: shuffled([low, low + integer(1, 4), low + integer(5, 9), low + span])
  test: "[low + integer(2, span - 2), pick(low - integer(1, 8), low + span + integer(1, 8))]"
textbook: {low: 5, span: 20, train: [8, 25, 5, 12], test: [10, 29]}
prompt:
  en: |
    A feature takes the values {{ train }} in the training set. Min-max scaling maps
    their range to $[0, 1]$, with no clipping. Two test samples have the values {{ test }}.
  zh: |
    某个特征在训练集中的取值为 {{ train }}。最小-最大缩放把它们的范围映射到 $[0, 1]$，不做截断。两个测试样本的取值为 {{ test }}。
steps:
  scaled:
    ask:
      en: the two test values after scaling
      zh: 缩放后的两个测试值
    value: min_max_scale(train, test)[1]
    how:
      en: The training values run from {{ low }} to {{ low + span }}, so $x$ becomes $(x {{ (-low) | signed }}) / {{ span }}$.
      zh: 训练值的范围是 {{ low }} 到 {{ low + span }}，所以 $x$ 变为 $(x {{ (-low) | signed }}) / {{ span }}$。
  reading:
    ask:
      en: What would a scaled test value outside $[0, 1]$ tell you?
      zh: 如果缩放后的测试值落在 $[0, 1]$ 之外，这说明什么？
    choice:
      new-extreme:
        text:
          en: It lies outside the training range, which can happen
          zh: 它不在训练值的范围内，这很正常
        right: true
      refit:
        text:
          en: The range should be found again from both sets
          zh: 应当用两个数据集重新确定范围
        why:
          en: That would let the test data shape the training inputs.
          zh: 那样测试数据就会影响训练输入。
      own-range:
        text:
          en: The test set should be scaled by its own range
          zh: 测试集应当按它自己的范围缩放
        why:
          en: The same raw value would then mean different things in training and in testing.
          zh: 那样同一个原始值在训练和测试时就有了不同的含义。
      slip:
        text:
          en: There must be a slip in the arithmetic
          zh: 计算过程中一定出了错
        why:
          en: Only the training values are sure to land between 0 and 1.
          zh: 只有训练值才一定落在 0 和 1 之间。
decimals: 3
arithmetic: true
hints:
  - en: Find the smallest and largest training values. The test values do not move them.
    zh: 先找出最小和最大的训练值。测试值不会改变它们。
  - en: Subtract the smallest, and divide by the width of the range.
    zh: 减去最小值，再除以范围的宽度。
  - en: Work out $(x {{ (-low) | signed }}) / {{ span }}$ for each test value, and keep whatever comes out.
    zh: 对每个测试值计算 $(x {{ (-low) | signed }}) / {{ span }}$，结果是多少就写多少。
mistakes:
  pooled-range:
    scaled: min_max_scale(np.append(train, test), test)[1]
    say:
      en: Your range includes the test values. It comes from the training set alone.
      zh: 你的范围包含了测试值。范围只能来自训练集。
  own-range:
    scaled: min_max_scale(test, test)[1]
    say:
      en: You scaled the test values by their own range. Use the training range.
      zh: 你按测试值自己的范围做了缩放。应使用训练集的范围。
  clipped:
    scaled: np.clip((test - low) / span, 0, 1)
    say:
      en: You clipped a value to $[0, 1]$. This problem leaves it where it lands.
      zh: 你把一个值截断到了 $[0, 1]$。本题要求保持原样。
  divides-by-maximum:
    scaled: (test - low) / (low + span)
    say:
      en: You divided by the largest value. Divide by the largest minus the smallest.
      zh: 你除以了最大值。应除以最大值与最小值之差。
  minimum-not-subtracted:
    scaled: test / span
    say:
      en: Subtract the smallest training value before you divide.
      zh: 做除法之前要先减去最小的训练值。
