# Labels that every lab in this folder may use.
loss:
  en: loss
  zh: 损失
step:
  en: step
  zh: 步数
epoch:
  en: epoch
  zh: 轮次
start:
  en: start
  zh: 起点
momentum:
  en: momentum, α = {lr:g}
  zh: 动量法，α = {lr:g}
plain_descent:
  en: plain descent, α = {lr:g}
  zh: 普通梯度下降，α = {lr:g}
excess:
  en: MSE above the least possible
  zh: 均方误差高出最小值的部分
