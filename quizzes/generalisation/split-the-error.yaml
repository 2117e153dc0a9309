title:
  en: Bias and variance by hand
  zh: 手算偏差与方差
order: 90
given:
  truth: integer(4, 12)
  offset: pick(-4, -3, -2, -0.5, 0.5, 2, 3, 4)
  scatter: shuffled(pick([-3, -1, 1, 3], [-2, -1, 1, 2], [-3, 0, 1, 2], [-1, -1, 0, 2], [-4, -1, 2, 3]))
  preds: truth + offset + scatter
  noise: pick(0.5, 1.5, 2)
prompt:
  en: |
    One kind of model is fitted to four different training sets. At one input, the four fits predict
    {{ preds }}. The true value there is {{ truth }}, and measured targets add independent noise with
    mean 0 and standard deviation {{ noise }}. Treat the four fits as the whole population.
  zh: |
    同一种模型在四个不同的训练集上分别拟合。对某个输入，四次拟合的预测为 {{ preds }}。该处的真值是 {{ truth }}，测得的目标值还带有均值为 0、标准差为 {{ noise }} 的独立噪声。把这四次拟合看作总体。
steps:
  squared_bias:
    ask:
      en: the squared bias
      zh: 偏差的平方
    value: bias_variance(preds, truth)[0]
    how:
      en: The mean prediction is {{ preds.mean() }}, so this is $({{ preds.mean() }} - {{ truth }})^2$.
      zh: 平均预测是 {{ preds.mean() }}，所以它等于 $({{ preds.mean() }} - {{ truth }})^2$。
  variance:
    ask:
      en: the variance of the predictions
      zh: 预测的方差
    value: bias_variance(preds, truth)[1]
    how:
      en: The distances from the mean are {{ scatter }}. Average their squares.
      zh: 各预测与平均值之差为 {{ scatter }}。对它们的平方取平均。
  error:
    ask:
      en: the expected squared error against a new measured target
      zh: 相对于一个新测得的目标值的期望平方误差
    value: squared_bias + variance + noise ** 2
    how: ${{ squared_bias }} + {{ variance }} + {{ noise }}^2$
decimals: 2
arithmetic: true
hints:
  - en: Start with the mean of the four predictions.
    zh: 先求四个预测的平均值。
  - en: Bias compares that mean with the truth. Variance compares each prediction with that mean.
    zh: 偏差是拿这个平均值与真值比；方差是拿每个预测与这个平均值比。
  - en: The expected squared error is squared bias + variance + the noise's variance.
    zh: 期望平方误差 = 偏差的平方 + 方差 + 噪声的方差。
mistakes:
  bias-not-squared:
    squared_bias: abs(offset)
    say:
      en: That is the size of the bias. Square it.
      zh: 这是偏差的大小。还要平方。
  total-error-as-bias:
    squared_bias: np.mean((preds - truth) ** 2)
    say:
      en: That includes the variance. Average the predictions first, and then compare with the truth.
      zh: 这里面包含了方差。应先对预测取平均，再与真值比较。
  spread-around-truth:
    variance: np.mean((preds - truth) ** 2)
    say:
      en: You measured the spread around the truth. Measure it around the mean prediction.
      zh: 你度量的是相对真值的离散程度。应相对平均预测来度量。
  sample-variance:
    variance: preds.var(ddof=1)
    say:
      en: That is the sample variance, which divides by 3. Here the four fits are the population.
      zh: 这是除以 3 的样本方差。本题中这四次拟合就是总体。
  noise-left-out:
    error: squared_bias + variance
    say:
      en: That is the error against the true value. A measured target adds the noise's variance.
      zh: 这是相对真值的误差。测得的目标值还要加上噪声的方差。
  noise-not-squared:
    error: squared_bias + variance + noise
    say:
      en: You added the noise's standard deviation. Add its variance.
      zh: 你加的是噪声的标准差。应该加方差。
