title:
  en: The noise floor
  zh: 噪声下限
order: 80
given:
  noise: pick(0.2, 0.3, 0.4, 0.6, 0.7, 0.8)
  extra: decimal(0.02, 0.15, 0.01)
  val: noise ** 2 + extra
  train: round(noise ** 2 * pick(0.1, 0.2, 0.25), 3)
textbook: {noise: 0.3, extra: 0.045}
prompt:
  en: |
    Targets are $y = f(x)$ plus independent noise with mean 0 and standard deviation {{ noise }}.
    A network has a training MSE of {{ train }}, and an MSE of {{ val }} on a very large validation set.
  zh: |
    目标值等于 $y = f(x)$ 加上均值为 0、标准差为 {{ noise }} 的独立噪声。某网络的训练均方误差为 {{ train }}，在一个非常大的验证集上的均方误差为 {{ val }}。
steps:
  lowest:
    ask:
      en: the lowest validation MSE that any model can expect
      zh: 任何模型所能期望的最低验证均方误差
    value: noise ** 2
    how:
      en: Even $f$ itself is wrong by the noise, whose variance is ${{ noise }}^2$.
      zh: 即使是 $f$ 本身也会因噪声而出错，噪声的方差是 ${{ noise }}^2$。
  removable:
    ask:
      en: how much of this network's validation MSE a better model could remove
      zh: 这个网络的验证均方误差中，更好的模型能消除多少
    value: val - lowest
  meaning:
    ask:
      en: What does the training MSE show?
      zh: 训练均方误差说明了什么？
    choice:
      memorised:
        text:
          en: The network has fitted some of the noise
          zh: 网络拟合了一部分噪声
        right: true
      better:
        text:
          en: The network predicts better than $f$ itself
          zh: 网络比 $f$ 本身预测得更准
        why:
          en: Only on the points that it has seen. Nothing predicts fresh noise.
          zh: 只是在见过的点上如此。没有什么能预测新的噪声。
      impossible:
        text:
          en: There is a bug, as no MSE can be so low
          zh: 程序有错，因为均方误差不可能这么低
        why:
          en: The floor holds for new data. Training error can go down to zero.
          zh: 下限只对新数据成立。训练误差可以降到零。
arithmetic: true
hints:
  - en: Suppose that a model knew $f$ exactly. What would its errors be?
    zh: 假设某个模型完全知道 $f$，它的误差会是什么？
  - en: The mean square of noise with mean 0 is its variance.
    zh: 均值为 0 的噪声，其平方的平均值就是方差。
  - en: The floor is ${{ noise }}^2$. Only what lies above it can be removed.
    zh: 下限是 ${{ noise }}^2$。只有高出它的部分才能消除。
mistakes:
  deviation-as-floor:
    lowest: noise
    say:
      en: That is the standard deviation. MSE is a mean of squares, so the floor is the variance.
      zh: 这是标准差。均方误差是平方的平均，所以下限是方差。
  training-as-floor:
    lowest: train
    say:
      en: That is the training MSE. New points bring new noise, which no model can fit.
      zh: 这是训练均方误差。新的点带有新的噪声，任何模型都拟合不了。
  gap-as-removable:
    removable: val - train
    say:
      en: That is the gap to the training MSE. Validation can fall only as far as the noise floor.
      zh: 这是与训练均方误差的差距。验证误差最多只能降到噪声下限。
