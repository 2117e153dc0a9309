title:
  en: Regularisation and BatchNorm
  zh: 正则化与批量归一化
order: 9
text:
  en: |
    A large network can fit the noise in its training set. Regularisation gives up
    some of that fit to do better on new data.

    The L2 penalty adds $\lambda \sum w^2$ to the loss. In this course it has no ½, and leaves
    biases out. Its gradient is $2\lambda w$, so with learning rate $\alpha$ and data gradient g a step is

    $$w \leftarrow (1 - 2\alpha\lambda) w - \alpha g$$

    The first factor shrinks the weight at every step, hence the name weight decay. With w = 2, g = 0.5,
    $\alpha = 0.1$ and $\lambda = 0.05$, the new weight is 1.93. PyTorch's `weight_decay` adds only
    $\lambda w$, and gives 1.94. Penalty and decay are the same for plain SGD only: Adam
    rescales the penalty's gradient weight by weight. Too small a $\lambda$ overfits and too
    large a one underfits, so choose it on validation data.

    The L1 penalty is $\lambda \sum |w|$. Its slope is $\lambda$ times the sign of w. L2's pull fades
    near 0 but L1's does not, so L1 holds a weight at exactly 0 whenever the data's
    slope there is smaller than $\lambda$ in size. The elastic net adds both penalties.

    A penalty is also a prior belief. Maximum a posteriori (MAP) estimation adds
    $-\ln p(w)$ to the summed negative log-likelihood. For a Gaussian prior with
    standard deviation s, that is $w^2 / (2s^2)$ plus a constant: L2. A Laplace prior gives L1.

    Dropout sets each unit to 0 with chance p, usually 0.2 to 0.5, independently and
    afresh on every training pass. Survivors are multiplied by $1 / (1 - p)$, which keeps
    each expected output as it was. The backward pass uses the same mask and scale.
    No unit can rely on another, and training covers an ensemble of subnetworks
    that share their weights. At test time dropout does nothing, and the whole
    network stands in for their average.

    Early stopping watches the validation loss. An epoch improves only if it beats
    the best loss so far; a tie does not. When `patience` epochs in a row fail to
    improve, stop, and go back to a copy of the best weights. This regularises
    because weights start small and have had little time to grow, much as under L2.
    Reducing the learning rate on a plateau is different: training goes on, in
    smaller steps, to fit more closely.

    An input with a large scale makes the loss steep along its weight, which forces
    a small learning rate. Batch normalisation (BatchNorm) evens out the scales
    inside a network. For each feature it takes the batch's mean $\mu$ and variance
    $\sigma^2$, dividing by the number of samples N, and computes

    $$\hat{x} = (x - \mu) / \sqrt{\sigma^2 + \epsilon}$$

    The small $\epsilon$ prevents division by 0. The output is $\gamma \hat{x} + \beta$. The learned
    scale $\gamma$ and shift $\beta$ start at 1 and 0, and give back the freedom that normalising
    took away. For images the statistics are per channel, over all samples and
    positions. So 8 channels have 16 learnable parameters.

    In training, a sample's output depends on the rest of its batch, so BatchNorm
    needs a fair-sized batch. Gradients likewise reach x by three paths: directly,
    through $\mu$, and through $\sigma^2$. At test time, running averages replace the batch's
    statistics. Each training batch updates them:

    $$r \leftarrow m \cdot r + (1 - m) \cdot s$$

    Here s is the batch's statistic, and m is about 0.9. The running averages are stored, not
    learned, though Keras counts them in its total of 4 per channel. PyTorch's `momentum` is
    1 − m, and the variance that it stores divides by N − 1.

    BatchNorm usually goes between the weights and the activation. That matters most
    for a sigmoid, which it keeps away from its flat ends. It allows larger learning
    rates, and the best-supported reason is a smoother loss surface. The original
    explanation was that it stops each layer's inputs from drifting (internal
    covariate shift), but later experiments did not bear that out.
  zh: |
    大型网络连训练集里的噪声也能拟合。正则化牺牲一部分拟合程度，换取在新数据上更好的表现。

    L2 惩罚在损失上加 $\lambda \sum w^2$。本课程中它不带 ½，也不包括偏置。它的梯度是 $2\lambda w$，所以当学习率为 $\alpha$、数据梯度为 g 时，一步更新是

    $$w \leftarrow (1 - 2\alpha\lambda) w - \alpha g$$

    前面的系数每一步都会收缩权重，所以叫权重衰减。取 w = 2、g = 0.5、$\alpha = 0.1$、$\lambda = 0.05$，新的权重是 1.93。PyTorch 的 `weight_decay` 只加 $\lambda w$，得到 1.94。惩罚与衰减只在普通 SGD 下等价：Adam 会逐个权重地缩放惩罚项的梯度。$\lambda$ 太小会过拟合，太大会欠拟合，所以要在验证集上选择。

    L1 惩罚是 $\lambda \sum |w|$，斜率为 $\lambda$ 乘以 w 的符号。L2 的拉力在 0 附近逐渐消失，L1 的却不会，所以只要数据损失在 0 处的斜率绝对值小于 $\lambda$，L1 就能把权重恰好固定在 0。弹性网络同时加上这两种惩罚。

    惩罚项也是一种先验。最大后验（MAP）估计在负对数似然的总和上再加 $-\ln p(w)$。对于标准差为 s 的高斯先验，这一项是 $w^2 / (2s^2)$ 加一个常数，也就是 L2。拉普拉斯先验则给出 L1。

    Dropout 以概率 p（通常为 0.2 到 0.5）把每个单元置为 0，各单元相互独立，每次训练的前向传播都重新抽样。保留的单元乘以 $1 / (1 - p)$，使输出的期望不变。反向传播使用同一个掩码和缩放系数。这样，任何单元都不能依赖别的单元，训练的其实是一组共享权重的子网络的集成。测试时 Dropout 什么也不做，完整的网络近似于这些子网络的平均。

    早停监控验证损失。某一轮低于此前的最低损失才算改善，持平不算。连续 `patience` 轮（耐心值）没有改善就停止，并恢复事先复制好的最佳权重。它能起到正则化作用，是因为权重从很小的值开始，还没来得及变大，效果很像 L2。停滞时降低学习率则不同：训练会以更小的步长继续，目的是拟合得更好。

    尺度大的输入会使损失沿对应权重的方向变得很陡，只能用很小的学习率。批量归一化（BatchNorm）在网络内部把尺度拉齐。它对每个特征求批量的均值 $\mu$ 和方差 $\sigma^2$（除以样本数 N），然后计算

    $$\hat{x} = (x - \mu) / \sqrt{\sigma^2 + \epsilon}$$

    很小的 $\epsilon$ 用来避免除以 0。输出是 $\gamma \hat{x} + \beta$。可学习的缩放 $\gamma$ 和平移 $\beta$ 初始为 1 和 0，用来恢复归一化时失去的自由度。对于图像，统计量按通道计算，涵盖所有样本和位置。所以 8 个通道有 16 个可学习参数。

    训练时，一个样本的输出依赖于同批量的其他样本，所以批量不能太小。反向传播时，梯度经三条路径传到 x：直接传递、经过 $\mu$、经过 $\sigma^2$。测试时，用滑动平均代替批量的统计量。每个训练批量都会更新它们：

    $$r \leftarrow m \cdot r + (1 - m) \cdot s$$

    其中 s 是该批量的统计量，m 约为 0.9。滑动统计量只是被保存，并不是学出来的，不过 Keras 把它们计入总数，每个通道算 4 个。PyTorch 的 `momentum` 相当于 1 − m，而且它保存的方差除以 N − 1。

    批量归一化通常放在权重和激活函数之间。这对 sigmoid 最重要，能让它远离两端的平坦区。批量归一化允许使用更大的学习率，最有证据支持的原因是损失曲面更平滑。最初的解释是它阻止了各层输入分布的漂移（内部协变量偏移），但后来的实验并不支持这一说法。
