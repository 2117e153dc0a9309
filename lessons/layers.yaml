title:
  en: Layers and the forward pass
  zh: 层与前向传播
order: 1
text:
  en: |
    A neural network is a function from one vector to another. To read a handwritten digit,
    flatten its 16 × 16 image into 256 numbers, and ask for 10 scores, one for each digit. You
    choose the form of the function. Training chooses the numbers in it, its parameters.

    A neuron multiplies each input by a weight, adds the products and a bias, and passes the
    sum through an activation function. A layer is several neurons side by side. It is fully
    connected, or dense, if every neuron reads every input. With one neuron's weights in each
    row of a matrix $W$, the layer computes

        $z = Wx + b$, and then $a = f(z)$

    The activation $f$ acts on each entry alone. Two common ones are the sigmoid,
    $\sigma(z) = 1 / (1 + e^{-z})$, and ReLU, $\max(z, 0)$. For example, take W = [[1, -2], [-1, 1]],
    b = [1, 0] and x = [1, -1]. Then z = [4, -2]. The sigmoid makes that [0.98, 0.12], and ReLU
    makes it [4, 0].

    A stack of fully connected layers is a multilayer perceptron, or MLP. The forward pass works
    through it from input to output, and each layer reads the activations $a$ of the one before.
    The last layer is the output layer, and often has no activation. The others are hidden layers.
    The input has no weights and is not counted, so a two-layer network has one hidden layer.

    Most bugs are bugs of shape. For a layer with $n$ inputs and $m$ neurons:

    - `W` has shape (m, n), and `b` has m entries.
    - One sample `x` has n entries, and gives `W @ x + b`.
    - A batch `X` of N samples has one sample per row, so its shape is (N, n). It gives `X @ W.T + b`, of shape (N, m). NumPy adds `b` to every row.

    In NumPy, `@` is the matrix product and `*` multiplies entry by entry. Test with sizes that
    all differ, because a square matrix hides a missing transpose.

    That layer has $nm + m$ parameters: its weights, and one bias for each neuron. Add these up
    over the layers. A 1-2-1 network, with one input, two hidden neurons and one output, has
    4 + 3 = 7. A 1-9-1 network has 18 + 10 = 28. The size of the batch makes no difference.

    Why have activations at all? Leave them out, and two layers give

        $W_2(W_1 x + b_1) + b_2 = (W_2 W_1)x + (W_2 b_1 + b_2)$

    That is a single layer, with the matrix $W_2 W_1$ and the bias $W_2 b_1 + b_2$. A matrix product plus
    a constant is called an affine map. Repeat the argument, and a stack of any depth collapses
    into one such map. An activation whose graph is a straight line does not save it.

    One bend is enough. A ReLU neuron $\max(wx + b, 0)$ is flat on one side of $x = -b / w$ and has
    slope $w$ on the other. The next layer scales and adds such pieces, so each hidden neuron
    can put one more bend in the graph. That is how a network comes to follow a curve.
  zh: |
    神经网络是从一个向量到另一个向量的函数。要识别手写数字，可以把 16 × 16 的图像展平成 256 个数，再让网络输出 10 个得分，每个数字一个。函数的形式由你选定；其中的数值，即参数，由训练决定。

    神经元把每个输入乘以一个权重，将这些乘积与偏置相加，再把和送入激活函数。若干神经元并排就构成一层。如果每个神经元都读取全部输入，这一层就是全连接层。把每个神经元的权重写成矩阵 $W$ 的一行，这一层计算的就是

        $z = Wx + b$，然后 $a = f(z)$

    激活函数 $f$ 分别作用于每个元素。常见的两种是 sigmoid，即 $\sigma(z) = 1 / (1 + e^{-z})$，以及 ReLU，即 $\max(z, 0)$。例如取 W = [[1, -2], [-1, 1]]，b = [1, 0]，x = [1, -1]，则 z = [4, -2]。经过 sigmoid 得到 [0.98, 0.12]，经过 ReLU 得到 [4, 0]。

    把全连接层叠起来就是多层感知机（MLP）。前向传播从输入算到输出，每一层读取前一层的激活值 $a$。最后一层是输出层，常常不带激活函数；其余各层是隐藏层。输入没有权重，不算一层，所以两层网络只有一个隐藏层。

    大多数错误都出在形状上。对于有 $n$ 个输入、$m$ 个神经元的层：

    - `W` 的形状是 (m, n)，`b` 有 m 个元素。
    - 单个样本 `x` 有 n 个元素，结果是 `W @ x + b`。
    - 含 N 个样本的批量 `X` 每行一个样本，形状是 (N, n)。结果是 `X @ W.T + b`，形状为 (N, m)。NumPy 会把 `b` 加到每一行上。

    在 NumPy 中，`@` 是矩阵乘法，`*` 是逐元素相乘。测试时要让各个维度互不相同，因为方阵会掩盖漏写的转置。

    这样一层有 $nm + m$ 个参数：全部权重，加上每个神经元的一个偏置。把各层相加就是总数。1-2-1 网络（一个输入、两个隐藏神经元、一个输出）有 4 + 3 = 7 个参数，1-9-1 网络有 18 + 10 = 28 个。参数个数与批量大小无关。

    为什么需要激活函数？如果去掉它，两层的结果是

        $W_2(W_1 x + b_1) + b_2 = (W_2 W_1)x + (W_2 b_1 + b_2)$

    这只是一个单层，矩阵为 $W_2 W_1$，偏置为 $W_2 b_1 + b_2$。乘一个矩阵再加一个常量，称为仿射映射。重复这个推理可知，无论多深的网络都会合并成一个仿射映射。图像是一条直线的激活函数也无济于事。

    只要有一处弯折就够了。ReLU 神经元 $\max(wx + b, 0)$ 在 $x = -b / w$ 的一侧是平的，在另一侧斜率为 $w$。下一层把这些折线缩放后相加，所以每个隐藏神经元都能给图像增加一处弯折。网络正是这样去拟合曲线的。
