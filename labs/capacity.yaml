title:
  en: 'Capacity: too little and too much'
  zh: 模型容量：不足与过剩
order: 90
needs: [polynomial_errors]
notice:
  en: |
    Each polynomial is fitted to 15 noisy points of sin 2πx, drawn afresh 101 times. The training
    error only falls as the degree rises, so it cannot choose the model. The validation error falls,
    then soars as the fit follows the noise. Even at its best it stays above the variance of the
    noise, 0.0625.
  zh: |
    每个多项式都拟合 sin 2πx 上 15 个带噪声的点，共重新抽样 101 次。次数越高，
    训练误差只降不升，所以不能靠它来选模型。验证误差先下降，等到曲线开始追随噪声，便急剧上升。即使在最低处，
    它也高于噪声方差 0.0625。
settings:
  points:
    about:
      en: number of training points
      zh: 训练点的个数
    default: 15
    min: 13
    max: 200
  noise:
    about:
      en: standard deviation of the noise
      zh: 噪声的标准差
    default: 0.25
    min: 0.05
    max: 1
labels:
  training:
    en: training
    zh: 训练
  validation:
    en: validation
    zh: 验证
  noise:
    en: variance of the noise
    zh: 噪声方差
  lowest:
    en: lowest validation error
    zh: 验证误差最低
  degree:
    en: degree of the polynomial
    zh: 多项式的次数
  error_axis:
    en: 'MSE: median and quartiles'
    zh: 均方误差：中位数与四分位数
  best_degree:
    en: The median validation MSE is lowest at degree {degree}
    zh: 次数为 {degree} 时，验证均方误差的中位数最低
  outcome:
    en: 'Degree {degree}: training MSE {training:.2g}, validation MSE {validation:.2g}'
    zh: '{degree} 次：训练均方误差 {training:.2g}，验证均方误差 {validation:.2g}'
