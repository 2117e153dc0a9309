title:
  en: L2 and early stopping against overfitting
  zh: 用 L2 和早停对抗过拟合
order: 100
needs: [mse, adam_step, l2_penalty, early_stopping]
notice:
  en: |
    A network with over a thousand parameters learns 20 noisy points. With no penalty it bends to
    meet them, and its validation error turns upwards. A small λ keeps the curve smooth; a large one
    flattens it and underfits. Early stopping gets much the same benefit with no penalty, by keeping
    the weights from before the noise was learned.
  zh: |
    一个有一千多个参数的网络学习 20 个带噪声的点。没有惩罚项时，曲线为迁就这些点而扭曲，
    验证误差转而上升。较小的 λ 使曲线保持平滑；过大的 λ 把曲线压平，导致欠拟合。早停不用惩罚项，
    只是保留学到噪声之前的权重，效果也差不多。
settings:
  strength:
    about:
      en: a λ to compare with 0 and 0.03
      zh: 与 0、0.03 作比较的 λ
    default: 0.001
    min: 0.00001
    max: 1
  points:
    about:
      en: number of training points
      zh: 训练点的个数
    default: 20
    min: 5
    max: 200
  noise:
    about:
      en: standard deviation of the noise
      zh: 噪声的标准差
    default: 0.3
    min: 0
    max: 0.5
labels:
  training_points:
    en: training points
    zh: 训练点
  kept:
    en: early stopping keeps this
    zh: 早停保留这一步
  validation_mse:
    en: validation MSE
    zh: 验证均方误差
  outcome:
    en: 'λ = {lam:g}: training MSE {training:.3f}, validation MSE {validation:.3f}'
    zh: λ = {lam:g}：训练均方误差 {training:.3f}，验证均方误差 {validation:.3f}
  stopping_outcome:
    en: 'With λ = 0, early stopping ends at step {stop} and keeps step {best}: validation MSE {kept:.3f}'
    zh: λ = 0 时，早停在第 {stop} 步结束训练，保留第 {best} 步的权重：验证均方误差 {kept:.3f}
