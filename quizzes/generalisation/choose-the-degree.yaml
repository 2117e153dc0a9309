title:
  en: Error against capacity
  zh: 误差随容量的变化
order: 65
given:
  best: integer(3, 5)
  low: decimal(0.08, 0.2, 0.01)
  degrees: np.arange(1, 8)
  train: (low * 0.8 ** (degrees - best + 1) + 0.06 * np.maximum(best - degrees, 0) ** 1.5).round(2)
  val: np.where(degrees <= best, train + 0.03, low + 0.03 + 0.08 * abs(degrees - best) ** 1.5).round(2)
prompt:
  en: Polynomials of degree 1 to 7 are fitted to the same few noisy points.
  zh: 用 1 到 7 次多项式分别拟合同一组带噪声的少量数据点。
figure:
  x: degrees
  x_label:
    en: degree
    zh: 次数
  y_label:
    en: mean squared error
    zh: 均方误差
  curves:
    - label:
        en: training
        zh: 训练
      y: train
    - label:
        en: validation
        zh: 验证
      y: val
  describe:
    en: Both errors for each degree.
    zh: 各次数下的两种误差。
steps:
  degree:
    ask:
      en: the degree that you should choose
      zh: 你应该选择的次数
    value: degrees[np.argmin(val)]
    how:
      en: The validation error is lowest there, at {{ val.min() }}.
      zh: 该处的验证误差最低，为 {{ val.min() }}。
  ends:
    ask:
      en: Which statements are true?
      zh: 哪些说法是对的？
    choices:
      low-bias:
        text:
          en: Degree 1 suffers mainly from bias
          zh: 1 次多项式的主要问题是偏差
        right: true
      high-variance:
        text:
          en: Degree 7 suffers mainly from variance
          zh: 7 次多项式的主要问题是方差
        right: true
      more-data:
        text:
          en: More points would help degree 7 more than degree 1
          zh: 增加数据点对 7 次的帮助比对 1 次的大
        right: true
      training-rises:
        text:
          en: At some higher degree the training error must rise again
          zh: 次数再高下去，训练误差必然回升
        why:
          en: A higher degree can copy any lower one, so its least-squares error is never larger.
          zh: 高次多项式可以照搬任何低次多项式，所以最小二乘误差不会更大。
      small-gap:
        text:
          en: A small gap between the errors proves that a model is good
          zh: 两种误差差距小就证明模型好
        why:
          en: Degree 1 has a small gap, and both its errors are high.
          zh: 1 次多项式的差距很小，但两种误差都很高。
hints:
  - en: Which of the two curves speaks for new data?
    zh: 两条曲线中，哪一条反映在新数据上的表现？
  - en: To the left of the best degree both errors are high. To the right they part.
    zh: 在最佳次数左侧，两种误差都高；在右侧，两者分开。
  - en: Take the lowest point of the validation curve. High training error is bias, and a wide gap is variance.
    zh: 取验证曲线的最低点。训练误差高是偏差，差距大是方差。
mistakes:
  lowest-training-error:
    degree: 7
    say:
      en: That degree has the lowest training error, as the largest model always does. Choose by validation error.
      zh: 这个次数的训练误差最低，而最大的模型总是如此。应按验证误差来选。
