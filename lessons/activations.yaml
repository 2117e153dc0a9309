title:
  en: Output layers and activations
  zh: 输出层与激活函数
order: 2
text:
  en: |
    An activation bends a neuron's weighted sum. It must be non-linear, or the layers collapse into
    one affine map. It must also have a slope, because a gradient passing back through a neuron is
    multiplied by that slope. This is the chain rule: for $z = wx + b$, the gradient for $w$ is $x$
    times the gradient for $z$. Gradient descent then moves each weight a little against its gradient:
    down if the gradient is positive, and up if it is negative.

    Two activations squash their input.

    - The sigmoid, $\sigma(x) = 1 / (1 + e^{-x})$, runs from 0 to 1. Its slope is $\sigma(x)(1 - \sigma(x))$, at most 0.25.
    - $\tanh(x) = 2\sigma(2x) - 1$ runs from −1 to 1. Its slope is $1 - \tanh(x)^2$, at most 1.

    Both saturate: far from 0 they are flat, and little gradient gets through. The sigmoid's outputs
    are also all positive. For one sample, the weight gradients of a neuron that reads them share a
    sign, so its weights rise or fall together and descent zigzags. tanh is centred on 0, and avoids this.

    The rectifiers pass a positive input unchanged, with slope 1. They differ for negative inputs.

    - ReLU, $\max(0, x)$, gives 0, with slope 0. It is very cheap.
    - Leaky ReLU gives $ax$, with a small slope $a$. It has no lower limit.
    - ELU gives $a(e^x - 1)$, with slope $ae^x$. It levels off at $-a$, and costs an exponential.

    ReLU eases vanishing gradients but does not end them: inactive neurons pass nothing, and small
    weights still shrink the rest. A ReLU that outputs 0 for every training sample is dead. It gets no
    gradient, so its own weights cannot bring it back. One step with too large a learning rate can do
    this. A slope on the negative side prevents it.

    A maxout neuron outputs the larger of two affine pieces, and only the winner gets a gradient. It
    learns its own shape, for twice the parameters. With one piece fixed at 0, it is ReLU.

    Softmax turns a vector of scores, called logits, into probabilities:

    $$p_i = e^{z_i} / \sum_j e^{z_j}$$

    Every class adds to the sum; a logit of 0 adds 1. The order of the logits is kept. Adding one
    constant to them all changes nothing, so code subtracts each sample's largest logit to avoid
    overflow. For log-probabilities, use $z_i - \ln \sum_j e^{z_j}$ on the shifted logits, since a tiny
    probability would be stored as 0. Each output depends on every logit, so softmax's gradient
    cannot be taken entry by entry.

    A temperature $T$ divides the logits first. Below 1 it sharpens the probabilities, and above 1 it
    flattens them. Softmax outputs have the form of probabilities, but are often over-confident: a
    network that says 0.9 may be right only 70% of the time. It is calibrated when the two agree.

    The task decides the output layer.

    - One of $K$ classes: $K$ units with softmax.
    - Yes or no: one sigmoid. A two-class softmax is just $\sigma(z_1 - z_2)$.
    - Several labels at once: a sigmoid for each. These need not sum to 1.
    - Regression: a linear unit, with no activation, for each number. Its slope is 1 and its range has no limits.
  zh: |
    激活函数作用于神经元的加权和。它必须是非线性的，否则各层会合并成一个仿射变换。它还必须有斜率，因为梯度反向经过神经元时要乘以这个斜率。这就是链式法则：对于 $z = wx + b$，$w$ 的梯度等于 $x$ 乘以 $z$ 的梯度。梯度下降再让每个权重朝梯度的反方向移动一小步：梯度为正就减小，为负就增大。

    有两种激活函数会把输入压缩到有限的区间。

    - sigmoid，即 $\sigma(x) = 1 / (1 + e^{-x})$，取值从 0 到 1。斜率为 $\sigma(x)(1 - \sigma(x))$，最大是 0.25。
    - $\tanh(x) = 2\sigma(2x) - 1$，取值从 −1 到 1。斜率为 $1 - \tanh(x)^2$，最大是 1。

    两者都会饱和：远离 0 时曲线变平，梯度几乎无法通过。此外，sigmoid 的输出全为正。对单个样本而言，以它们为输入的神经元，各权重的梯度同号，权重只能同增同减，下降路径便呈锯齿形。tanh 以 0 为中心，没有这个问题。

    ReLU 一类的函数让正输入原样通过，斜率为 1。它们的区别在于负输入。

    - ReLU，即 $\max(0, x)$，输出 0，斜率为 0。计算量极小。
    - Leaky ReLU 输出 $ax$，斜率是较小的 $a$。它没有下界。
    - ELU 输出 $a(e^x - 1)$，斜率为 $ae^x$。它趋于 $-a$，代价是要计算指数。

    ReLU 能缓解梯度消失，但不能根除：未激活的神经元不传递梯度，较小的权重也仍会缩小其余的梯度。如果一个 ReLU 对所有训练样本都输出 0，就称它已死亡。它得不到梯度，无法靠更新自己的权重恢复。学习率过大时，一步更新就可能造成这种情况。让负半轴带有斜率可以避免它。

    Maxout 神经元输出两个仿射分支中的较大者，只有较大的分支得到梯度。它能学出自己的形状，代价是参数翻倍。把一个分支固定为 0，它就是 ReLU。

    Softmax 把一组分数（称为 logit）转换为概率：

    $$p_i = e^{z_i} / \sum_j e^{z_j}$$

    每个类别都对总和有贡献，为 0 的 logit 贡献 1。logit 的大小顺序保持不变。给所有 logit 加上同一个常数不会改变结果，所以代码中会减去每个样本最大的 logit 以避免溢出。求对数概率时，应对平移后的 logit 使用 $z_i - \ln \sum_j e^{z_j}$，因为极小的概率会被存成 0。每个输出都依赖于所有 logit，所以 softmax 的梯度不能逐元素计算。

    使用温度 $T$ 时，先把 logit 除以 $T$。温度小于 1 使概率分布更尖锐，大于 1 则更平缓。Softmax 的输出具有概率的形式，却常常过度自信：网络给出 0.9 时，实际正确率可能只有 70%。两者一致时，才称网络是校准良好的。

    输出层由任务决定。

    - 从 $K$ 个类别中选一个：$K$ 个单元加 softmax。
    - 是或否：一个 sigmoid。两个类别的 softmax 就是 $\sigma(z_1 - z_2)$。
    - 同时有多个标签：每个标签一个 sigmoid，它们的和不必为 1。
    - 回归：每个要预测的数用一个线性单元，不加激活函数。它的斜率为 1，取值没有限制。
