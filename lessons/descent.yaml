title:
  en: Gradient descent and backpropagation
  zh: 梯度下降与反向传播
order: 4
text:
  en: |
    The gradient $\nabla L$ holds the loss's slope along each parameter, and points uphill. Gradient descent
    steps the other way, by an amount set by the learning rate $\alpha$:

        $\theta \leftarrow \theta - \alpha \nabla L$

    With $w = 0.04$, a slope of 0.45 and $\alpha = 0.1$, the new weight is −0.005. On $L = (w - 3)^2$, each step
    multiplies $w - 3$ by $1 - 2\alpha$. A rate of 0.5 lands on the minimum at once, 1 bounces for ever, and
    anything higher diverges. Descent sees only the local slope, so it promises at best a local minimum,
    and the start decides which.

    You can estimate a slope by the central difference $(L(w + h) - L(w - h)) / (2h)$. That costs two forward
    passes for each weight, so it is used only to check other code.

    Backpropagation finds every gradient in one sweep, by the chain rule: multiply derivatives along a path,
    and add the paths. The forward pass computes and keeps the activations, and no gradients. The backward
    pass goes from the loss towards the input. Only when every gradient is known do the weights move.

    Write `dz` for $\partial L / \partial z$, and so on. A few rules cover a whole network:

    - A squared error $(\hat{y} - y)^2$ starts the backward pass with $2(\hat{y} - y)$. If the loss is a mean, divide by the number of terms.
    - Through an activation $a$, multiply by its slope: $a(1 - a)$ for sigmoid, $1 - a^2$ for tanh, and 1 or 0 for ReLU.
    - A weight's gradient is the gradient at its output times its input.
    - For the layer `z = x @ W.T + b`, with one sample per row, `dW = dz.T @ x` and `dx = dz @ W`. `db` is the sum of the rows of `dz`.
    - For a sigmoid with binary cross-entropy, the slope cancels: $\partial L / \partial b = \hat{y} - y$ and $\partial L / \partial w = (\hat{y} - y)x$.
    - For softmax with cross-entropy, the logits' gradient is again prediction minus label, with the label one-hot.

    Each update can average the gradient over the whole training set (full batch), use a single sample, or
    average a mini-batch, usually of 32 to 256. An epoch uses every sample once. Shuffle at the start of each
    epoch, so that the batches are fair samples and differ each time. Then, for each batch, run the forward
    pass, compute the loss, run the backward pass and update. A short last batch counts too, so $N$ samples in
    batches of $B$ make $\lceil N / B \rceil$ updates.

    On parallel hardware, a large batch costs little more for each update, and so less for each epoch. A small
    batch gives more updates and noisier ones. The noise can help: where the full gradient is 0, a small
    batch's usually is not, so training moves on.

    If a large batch tests worse, look at its training results. If those are worse too, the problem is
    optimisation. If they are equal, there is a generalisation gap. One explanation is that large batches settle in
    sharp minima, while noise shakes small batches out of them and into flat ones. A small shift between the training
    and test losses costs much more in a sharp minimum. Whether that is the real cause is an open question.
  zh: |
    梯度 $\nabla L$ 由损失沿每个参数方向的斜率组成，指向上坡。梯度下降往反方向走，步子的大小由学习率 $\alpha$ 控制：

        $\theta \leftarrow \theta - \alpha \nabla L$

    若 $w = 0.04$，斜率为 0.45，$\alpha = 0.1$，新的权重就是 −0.005。对 $L = (w - 3)^2$，每一步都把 $w - 3$ 乘以 $1 - 2\alpha$。学习率为 0.5 时一步到达最小值点，为 1 时永远来回跳，再大就会发散。梯度下降只看得到局部的斜率，所以至多保证找到局部极小值，找到哪一个由起点决定。

    斜率可以用中心差分 $(L(w + h) - L(w - h)) / (2h)$ 来估计。这样每个权重都要做两次前向传播，所以它只用于检验其他代码。

    反向传播利用链式法则，一遍就求出全部梯度：导数沿一条路径相乘，不同路径之间相加。前向传播计算并保存激活值，不计算梯度。反向传播从损失往输入方向进行。所有梯度都求出之后，才更新权重。

    把 $\partial L / \partial z$ 记作 `dz`，其余类推。几条规则就足以处理整个网络：

    - 对平方误差 $(\hat{y} - y)^2$，反向传播从 $2(\hat{y} - y)$ 开始。如果损失是平均值，还要除以项数。
    - 经过激活值 $a$ 时，乘以激活函数的导数：sigmoid 是 $a(1 - a)$，tanh 是 $1 - a^2$，ReLU 是 1 或 0。
    - 权重的梯度等于其输出端的梯度乘以其输入。
    - 对每行一个样本的层 `z = x @ W.T + b`，有 `dW = dz.T @ x`，`dx = dz @ W`，而 `db` 是 `dz` 各行相加的结果。
    - sigmoid 配合二元交叉熵时，导数正好约掉：$\partial L / \partial b = \hat{y} - y$，$\partial L / \partial w = (\hat{y} - y)x$。
    - softmax 配合交叉熵时，logit 的梯度同样是预测值减标签，其中标签为独热向量。

    每次更新可以对整个训练集的梯度取平均（全批量），可以只用一个样本，也可以对一个小批量取平均，批量大小通常为 32 到 256。一轮就是把每个样本用一次。每轮开始时要打乱数据，使各批都是随机样本，而且每轮不同。然后对每一批依次做前向传播、计算损失、反向传播和更新。最后不满的一批也算一次，所以 $N$ 个样本、批量大小为 $B$ 时，每轮更新 $\lceil N / B \rceil$ 次。

    在并行硬件上，大批量的单次更新只慢一点，所以每轮耗时更少。小批量的更新次数更多，噪声也更大。噪声也有好处：在全批量梯度为 0 的地方，小批量的梯度通常不为 0，训练便能继续前进。

    如果大批量的测试结果更差，先看它的训练结果。训练结果也更差，是优化问题；训练结果相同，则是泛化差距。一种解释是：大批量容易停在尖锐的极小值，而小批量的噪声会使它跳出这些地方，落到平坦的极小值。训练损失与测试损失之间稍有偏移，在尖锐的极小值处代价就大得多。这是不是真正的原因，目前尚无定论。
