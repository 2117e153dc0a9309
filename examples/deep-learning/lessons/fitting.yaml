title: {en: Fitting a model, zh: 拟合模型}
order: 4
text:
  en: Training follows the gradient of a loss. It is judged on data that it has not seen.
  zh: 训练沿着损失的梯度进行，效果则要用没见过的数据来评判。
