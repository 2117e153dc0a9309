title:
  en: Data and losses
  zh: 数据与损失函数
order: 3
text:
  en: |
    Training needs inputs on a sensible scale, and one number, the loss, that says how
    wrong the outputs are. Here a batch has one sample per row, and logarithms are natural.

    If one feature is ten times the size of another, the loss is far steeper along its weight.
    The contours become long and thin, and no learning rate suits both directions. Large inputs
    also push a sigmoid onto its flat ends, where little gradient passes. So scale each column:

    - Standardising gives $(x - \mu) / \sigma$, with the mean $\mu$ and the population standard deviation
      $\sigma$: the root of the mean of $(x - \mu)^2$. A constant column has $\sigma = 0$, so divide by 1 instead.
    - Min-max scaling gives $(x - a) / (b - a)$, with the smallest value $a$ and the largest $b$.
      For 8-bit pixels, that means dividing by 255.

    Take these statistics from the training set only, and reuse them for every later input.
    A test value may then land outside the training range.

    A class becomes a one-hot target: class 2 of the classes 0, 1, 2 is $(0, 0, 1)$. The prediction
    is the class with the largest output, and accuracy is the share of right predictions. Accuracy
    moves in jumps and has no slope to follow, so we train on a smooth loss instead:

    - For quantities, use linear outputs and the mean squared error (MSE): the mean of
      $(\hat{y} - y)^2$ over all $n$ entries, with no ½. Its gradient is $2(\hat{y} - y) / n$.
    - For yes or no, use a sigmoid and the binary cross-entropy, $-[y \ln p + (1 - y) \ln(1 - p)]$.
      If several labels can be true at once, give each its own sigmoid and its own term.
    - For exactly one class out of several, use softmax and the categorical cross-entropy, $-\ln p$,
      where $p$ is the true class's probability. The outputs sum to 1, so raising that one lowers
      the rest, and they need no terms.

    A batch's loss is the mean over its samples. Giving the true class 0.9, 0.1 or 0.01 costs
    0.105, 2.303 or 4.605, so confident mistakes are dear.

    The likelihood of independent labels is the product of their probabilities. Its negative
    logarithm is the sum of the cross-entropies, so minimising cross-entropy is maximum likelihood.
    An objective that measures a good fit, such as the likelihood, is maximised; its negative is a cost or loss, and
    is minimised. At the ideal optimum each output is a posterior: the probability of that class,
    given the input.

    Why not use MSE after a softmax? The chain rule multiplies by the softmax's slope, $p(1 - p)$,
    which is tiny when the answer is badly wrong. So MSE is nearly flat just where there is most
    to learn. The logarithm cancels that factor, and cross-entropy's slope along the true class's
    logit is $p - 1$.

    In code, $\ln 0$ is a danger, and so is the exponential of a large number. The safest losses start from the logits.
    With true class $k$, the cross-entropy is $\ln \sum_j e^{z_j} - z_k$; subtract the row's maximum from
    every logit first. For a sigmoid, $-\ln p = \ln(1 + e^{-z})$, which `np.logaddexp` finds safely.
    PyTorch's `cross_entropy` takes logits. Given probabilities, it applies softmax a second time,
    and the loss can never approach 0.

    Zero training error is not the aim. Labels are noisy, and a model that fits them all has
    learned the noise too. What counts is the error on new data.
  zh: |
    训练需要两样东西：尺度合适的输入，以及一个衡量输出误差大小的数，即损失。本节中，批量的每一行是一个样本，对数都取自然对数。

    如果一个特征的大小是另一个的十倍，损失沿它的权重方向就会陡得多。等高线变得又长又窄，没有哪个学习率能同时适合两个方向。过大的输入还会把 sigmoid 推到两端的平坦区，梯度几乎传不过去。所以要对每一列做缩放：

    - 标准化得到 $(x - \mu) / \sigma$，其中 $\mu$ 是均值，$\sigma$ 是总体标准差，即 $(x - \mu)^2$ 的均值的平方根。如果某列是常数，则 $\sigma = 0$，此时改为除以 1。
    - 最小-最大缩放得到 $(x - a) / (b - a)$，其中 $a$ 是最小值，$b$ 是最大值。对 8 位像素来说，就是除以 255。

    这些统计量只能从训练集求得，之后的所有输入都沿用它们。因此测试值可能落在训练范围之外。

    类别要表示成独热目标向量：在类别 0、1、2 中，类别 2 就是 $(0, 0, 1)$。预测类别是输出最大的那一类，准确率是预测正确的比例。准确率是跳跃变化的，没有可用的斜率，所以训练时改用光滑的损失函数：

    - 预测连续数值时，用线性输出和均方误差（MSE）：$(\hat{y} - y)^2$ 在全部 $n$ 个元素上的均值，不带 ½。它的梯度是 $2(\hat{y} - y) / n$。
    - 回答是或否时，用 sigmoid 和二元交叉熵 $-[y \ln p + (1 - y) \ln(1 - p)]$。如果多个标签可以同时成立，就让每个标签各有一个 sigmoid 和一项损失。
    - 多个类别中恰有一个正确时，用 softmax 和多分类交叉熵 $-\ln p$，其中 $p$ 是真实类别的概率。各输出之和为 1，提高这一个就会压低其余的，所以其余类别不需要单独的项。

    批量的损失是各样本损失的均值。分给真实类别的概率为 0.9、0.1、0.01 时，损失分别是 0.105、2.303、4.605，可见模型越是自信地出错，代价就越高。

    相互独立的标签，其似然是各自概率的乘积。它的负对数就是各交叉熵之和，所以最小化交叉熵就是最大似然。衡量拟合得有多好的目标函数（如似然）要最大化；它的相反数称为代价或损失，要最小化。在理想的最优点，每个输出都是后验概率，即给定输入时该类别的概率。

    为什么不在 softmax 之后用均方误差？链式法则会乘上 softmax 的斜率 $p(1 - p)$，而预测严重出错时，这个斜率非常小。于是恰恰在最需要学习的地方，均方误差几乎是平的。对数则会约掉这个因子，交叉熵对真实类别 logit 的斜率是 $p - 1$。

    写代码时要提防 $\ln 0$，也要提防对很大的数取指数。最稳妥的做法是直接从 logit 计算损失。设真实类别为 $k$，交叉熵就是 $\ln \sum_j e^{z_j} - z_k$；计算前先把每个 logit 减去该行的最大值。对 sigmoid 有 $-\ln p = \ln(1 + e^{-z})$，用 `np.logaddexp` 可以安全地算出。PyTorch 的 `cross_entropy` 接收的是 logit。如果传入概率，它会再做一次 softmax，损失就永远无法接近 0。

    训练误差为零并不是目标。标签含有噪声，能拟合全部标签的模型把噪声也学了进去。真正重要的是新数据上的误差。
