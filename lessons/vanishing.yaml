title:
  en: Vanishing and exploding gradients
  zh: 梯度消失与梯度爆炸
order: 7
text:
  en: |
    Take a chain with one neuron in each layer: $z_k = w_k a_{k-1} + b_k$ and $a_k = f(z_k)$. By the chain rule, going
    back through a layer multiplies the gradient by its slope $f'(z_k)$ and its weight $w_k$. With three layers,

        $\partial a_3 / \partial w_1 = f'(z_3) \cdot w_3 \cdot f'(z_2) \cdot w_2 \cdot f'(z_1) \cdot a_0$

    A long product seldom stays near 1. If each layer's factor is below 1 in size, the gradient
    vanishes, and the early layers hardly learn. If each is above 1, it explodes: the steps are huge, and
    the loss leaps or becomes NaN. The layers near the input suffer most, as they have the most factors.

    Vanishing is the commoner fault. A sigmoid with output $a$ has the slope $a(1 - a)$, which is at most 0.25.
    So ten sigmoids contribute at most $0.25^{10} \approx 10^{-6}$.

    To see it in a real network, print the norm of each layer's gradient: the root of the sum of its squared
    entries. For a batch with one sample per row, and `z = a_in @ W.T`, one step back is:

        grad_z = grad_a * slope
        grad_W = grad_z.T @ a_in
        grad_a_in = grad_z @ W

    The remedies for vanishing all bring each layer's factor closer to 1:

    - ReLU has slope 1 wherever $z > 0$. This eases the problem but does not end it, since the weights still multiply and the slope is 0 elsewhere.
    - Good initialisation gives the weights the right size.
    - BatchNorm rescales each layer's $z$, which keeps it away from the flat ends of the activation.
    - A residual block computes $x + F(x)$, so its derivative is $1 + F'(x)$. The gradient comes back unchanged along the skip connection, and the share through $F$ is added to it.

    What is the right size? A neuron adds $n$ terms, one for each input. With independent weights of mean 0 and
    variance $v$, that multiplies the signal's mean square by $nv$. Xavier initialisation keeps it steady with
    $v = 1 / n$, and suits tanh. ReLU sets half of the values to 0, which halves the mean square, so He
    initialisation uses $v = 2 / n$. PyTorch's Xavier averages the numbers of inputs and neurons for $n$;
    this course counts the inputs alone.

    NumPy's `rng.normal(0, scale, shape)` wants the standard deviation, $\sqrt{v}$. A uniform draw between $-r$ and
    $r$ has variance $r^2 / 3$.

    For explosions, clip the gradient. If its norm is above a limit $c$, multiply the whole gradient by
    $c / \|g\|$. Otherwise leave it alone. With $c = 1$, [3, 4] becomes [0.6, 0.8]: shorter, but in the same
    direction. Cutting each entry separately, called clipping by value, would turn it. For a whole network,
    use one global norm over all its arrays, and one factor.

    Two tempting fixes do not cure vanishing. More data passes through the same small slopes. Another
    learning rate scales every layer alike, so a rate that moves the first layer wrecks the last.
  zh: |
    考虑每层只有一个神经元的链：$z_k = w_k a_{k-1} + b_k$，$a_k = f(z_k)$。根据链式法则，梯度每反向经过一层，就要乘以该层的导数 $f'(z_k)$ 和权重 $w_k$。有三层时，

        $\partial a_3 / \partial w_1 = f'(z_3) \cdot w_3 \cdot f'(z_2) \cdot w_2 \cdot f'(z_1) \cdot a_0$

    许多因子连乘，结果很难保持在 1 附近。如果每层因子的绝对值都小于 1，就会出现梯度消失，前面的层几乎学不动；如果都大于 1，就会出现梯度爆炸，步子极大，损失猛增或变成 NaN。靠近输入的层连乘的因子最多，受影响也最大。

    梯度消失更为常见。输出为 $a$ 的 sigmoid，其导数是 $a(1 - a)$，至多为 0.25。所以十个 sigmoid 的贡献至多是 $0.25^{10} \approx 10^{-6}$。

    要在真实网络中观察这一现象，可以打印每层梯度的范数，即各元素平方和的平方根。对每行一个样本的批量，若 `z = a_in @ W.T`，反向传播的一步是：

        grad_z = grad_a * slope
        grad_W = grad_z.T @ a_in
        grad_a_in = grad_z @ W

    应对梯度消失的办法，都是让每层的因子更接近 1：

    - ReLU 在 $z > 0$ 处的导数为 1。这能缓解问题，却不能根除，因为权重仍要连乘，而且其余位置的导数为 0。
    - 好的初始化让权重大小合适。
    - 批量归一化重新缩放每层的 $z$，使它远离激活函数两端的平坦区。
    - 残差块计算 $x + F(x)$，其导数是 $1 + F'(x)$。梯度沿跳跃连接原样传回，再加上经过 $F$ 的那一份。

    多大才算合适？一个神经元要把 $n$ 项相加，每个输入一项。若权重相互独立、均值为 0、方差为 $v$，信号的均方值就会变为 $nv$ 倍。Xavier 初始化取 $v = 1 / n$，使它保持不变，适用于 tanh。ReLU 把一半的值置为 0，使均方值减半，所以 He 初始化取 $v = 2 / n$。PyTorch 的 Xavier 初始化把 $n$ 取为输入数与神经元数的平均值，本课程只用输入数。

    NumPy 的 `rng.normal(0, scale, shape)` 需要的是标准差 $\sqrt{v}$。$-r$ 到 $r$ 之间的均匀分布，方差是 $r^2 / 3$。

    应对梯度爆炸的办法是梯度裁剪。如果梯度的范数超过上限 $c$，就把整个梯度乘以 $c / \|g\|$，否则保持不变。取 $c = 1$ 时，[3, 4] 变为 [0.6, 0.8]：长度缩短，方向不变。分别截断每个元素称为按值裁剪，它会改变方向。对整个网络，应在所有数组上算一个全局范数，并使用同一个因子。

    有两种看似可行的办法治不了梯度消失。一是增加数据：新样本的梯度仍要乘以同样小的导数。二是调大学习率：各层的步长会同比例放大，等第一层学得动时，最后一层早已被过大的步长破坏。
