title:
  en: Generalisation
  zh: 泛化
order: 8
text:
  en: |
    A model is useful only if it works on data that it has not seen. To measure that, shuffle the
    data and split it three ways.

    - The training set gives the gradients. It alone changes the weights, and it supplies any statistics for scaling.
    - The validation set guides your choices, such as the architecture and when to stop.
    - The test set is used once, at the end, to estimate the error on new data.

    A test set that has been used for choosing is spent. Try enough models and one will score well by
    luck: if each has a chance $p$, at least one of $m$ does so with chance $1 - (1 - p)^m$. Other
    leaks flatter a score too, such as picking features on all the data, or letting near-copies of a
    sample fall on both sides of the split.

    To diagnose a model, make two comparisons.

    - A training error far above what is possible means underfitting, or high bias. Try a larger model, more features, less regularisation or longer training.
    - A validation error far above the training error means overfitting, or high variance. Try more data, augmentation, regularisation or early stopping.

    A model can have both faults. When you read curves, check first whether the axis shows accuracy
    or error. If both curves are still improving, train on. If training improves while validation
    gets worse, the model is overfitting.

    Do not blame every bad result on overfitting. A deep ReLU network can represent whatever a shallower
    one of the same width can. If its training error is the higher of the two, or it fits a simple function badly, it
    has a training problem. Look at the optimiser, the initialisation and the flow of gradients.

    Capacity has to suit the amount of data. A polynomial of degree $d$ has $d + 1$ coefficients, so
    it can pass through any $d + 1$ points with different $x$, noise and all. A 1-9-1 network has 28 parameters, which is
    ample to memorise 11 points. As the degree grows the training error only falls, while the
    validation error typically falls and then rises. Choose the lowest point of the validation curve.

    Bias and variance have exact meanings. Imagine fitting the same kind of model to many training
    sets, and look at its predictions for one input. The bias is their mean minus the true value. The
    variance is their mean squared distance from their own mean. If targets carry independent noise
    with standard deviation $\sigma$, then

        expected squared error = bias² + variance + σ²

    No model can remove the last term, so do not expect a validation MSE below $\sigma^2$. With
    $\sigma = 0.3$, that floor is 0.09. A training MSE far below the floor shows that the model has fitted
    the noise.
  zh: |
    模型只有在没见过的数据上也管用，才算有用。为了衡量这一点，要把数据打乱后分成三份。

    - 训练集提供梯度。只有它会改变权重，缩放所需的统计量也来自它。
    - 验证集指导你做选择，例如用什么网络结构、何时停止。
    - 测试集只在最后用一次，用来估计在新数据上的误差。

    测试集一旦用于做选择，就失效了。试的模型够多，总有一个会碰巧得高分：若每个模型的概率为 $p$，则 $m$ 个中至少有一个的概率是 $1 - (1 - p)^m$。其他泄漏也会使成绩虚高，例如在全部数据上挑选特征，或者让同一样本的近似副本落在划分的两侧。

    诊断模型时，要做两次比较。

    - 训练误差远高于可以达到的水平，是欠拟合，即高偏差。可以尝试更大的模型、更多的特征、更弱的正则化或更长的训练。
    - 验证误差远高于训练误差，是过拟合，即高方差。可以尝试更多的数据、数据增强、正则化或早停。

    一个模型可能两种问题都有。看曲线时，先确认纵轴是准确率还是错误率。如果两条曲线都还在改善，就继续训练。如果训练表现在改善而验证表现在变差，模型就在过拟合。

    不要把所有坏结果都归咎于过拟合。对宽度相同的 ReLU 网络，浅层网络能表示的，深层网络都能表示。如果深层网络的训练误差反而更高，或者连简单的函数都拟合不好，那就是训练出了问题。应检查优化器、初始化和梯度的传播。

    容量要与数据量相称。$d$ 次多项式有 $d + 1$ 个系数，所以能穿过任意 $d + 1$ 个横坐标互不相同的点，连噪声也一并拟合。1-9-1 网络有 28 个参数，记住 11 个点绰绰有余。次数增加时，训练误差只会下降，而验证误差通常先降后升。应选验证曲线的最低点。

    偏差和方差有精确的含义。设想把同一种模型在许多训练集上分别拟合，再看它们对同一个输入的预测。偏差是这些预测的平均值减去真值；方差是它们与自身平均值之差的平方的平均。若目标值带有标准差为 $\sigma$ 的独立噪声，则

        期望平方误差 = 偏差² + 方差 + σ²

    任何模型都消除不了最后一项，所以不要指望验证均方误差低于 $\sigma^2$。噪声标准差为 0.3 时，这个下限是 0.09。训练均方误差远低于下限，说明模型拟合了噪声。
