title:
  en: Using BatchNorm well
  zh: 用好批量归一化
order: 94
prompt:
  en: You add BatchNorm to the hidden layers of a deep sigmoid network, in the usual place.
  zh: 你在一个深层 sigmoid 网络的各隐藏层中，按通常的位置加入批量归一化。
steps:
  layer:
    ask:
      en: Order what one hidden layer does in training.
      zh: 按先后顺序排列一个隐藏层在训练时的操作。
    ordering:
      weights:
        text:
          en: Multiply by the weight matrix
          zh: 乘以权重矩阵
      statistics:
        text:
          en: Find each feature's mean and variance over the batch
          zh: 求每个特征在批量上的均值和方差
        why:
          en: The statistics are those of the weighted sums.
          zh: 统计量是针对加权和计算的。
      normalise:
        text:
          en: Subtract the mean and divide by the standard deviation
          zh: 减去均值，除以标准差
        why:
          en: That needs the statistics of the weighted sums.
          zh: 这一步需要加权和的统计量。
      affine:
        text:
          en: Multiply by $\gamma$ and add $\beta$
          zh: 乘以 $\gamma$，加上 $\beta$
        why:
          en: Normalising afterwards would wipe out the scale and the shift.
          zh: 如果之后再归一化，缩放和平移就被抹掉了。
      activation:
        text:
          en: Apply the sigmoid
          zh: 应用 sigmoid
        why:
          en: BatchNorm usually comes first, to keep the sigmoid's inputs away from its flat ends.
          zh: 批量归一化通常放在前面，让 sigmoid 的输入远离两端的平坦区。
  effects:
    ask:
      en: What can you expect?
      zh: 可以预期哪些效果？
    choices:
      larger-rate:
        text:
          en: Larger learning rates become usable
          zh: 可以使用更大的学习率
        right: true
      less-saturation:
        text:
          en: Fewer sigmoids are saturated
          zh: 饱和的 sigmoid 变少
        right: true
      noisy-when-small:
        text:
          en: Very small batches make training noisier than before
          zh: 批量很小时，训练的噪声比以前更大
        right: true
      no-activation:
        text:
          en: The activations can now be left out
          zh: 现在可以去掉激活函数
        why:
          en: At test time BatchNorm is an affine map, so the layers would collapse into one.
          zh: 测试时批量归一化是仿射变换，各层会合并成一层。
      gaussian:
        text:
          en: Each feature becomes normally distributed
          zh: 每个特征都变成正态分布
        why:
          en: Shifting and scaling set the mean and the variance, but leave the shape as it was.
          zh: 平移和缩放只改变均值和方差，分布的形状不变。
  reason:
    ask:
      en: Which account of why it speeds up training is best supported by experiments?
      zh: 关于它为什么能加快训练，哪种解释最有实验支持？
    choice:
      smoother:
        text:
          en: It makes the loss surface smoother
          zh: 它使损失曲面更平滑
        right: true
      covariate-shift:
        text:
          en: It removes internal covariate shift
          zh: 它消除了内部协变量偏移
        why:
          en: That was the original explanation. In later experiments BatchNorm still helped when such shift was put back on purpose.
          zh: 这是最初的解释。后来的实验中，即使有意重新引入这种偏移，批量归一化仍然有效。
      capacity:
        text:
          en: Its parameters add much capacity
          zh: 它的参数大幅增加了模型容量
        why:
          en: $\gamma$ and $\beta$ only give back the freedom that normalising took away.
          zh: $\gamma$ 和 $\beta$ 只是恢复了归一化时失去的自由度。
      convex:
        text:
          en: It makes the loss function convex
          zh: 它使损失函数变成凸函数
        why:
          en: The loss still has saddles and many minima.
          zh: 损失函数仍然有鞍点和许多极小值点。
hints:
  - en: A sigmoid is steepest near 0 and flat far from it. Where would normalising do most good?
    zh: sigmoid 在 0 附近最陡，远离 0 处很平。把归一化放在哪里最有用？
  - en: BatchNorm only shifts and scales, and it estimates by how much from one batch.
    zh: 批量归一化只做平移和缩放，而平移和缩放的量只凭一个批量来估计。
  - en: The first explanation that was offered for BatchNorm did not survive later tests. Think of what lets a large step be safe.
    zh: 最早提出的解释没有经受住后来的检验。想想什么能让较大的步长变得安全。
