title:
  en: More parameters than points
  zh: 参数比数据点还多
order: 70
given:
  points: integer(8, 15)
  hidden: integer(6, 14)
textbook: {points: 11, hidden: 9}
require:
  - 3 * hidden + 1 > points + 5
prompt:
  en: |
    You have {{ points }} noisy samples of a smooth curve, all at different $x$. You fit a fully
    connected 1-{{ hidden }}-1 network, with biases and no regularisation, until its training error
    is almost zero.
  zh: |
    你有一条光滑曲线上的 {{ points }} 个带噪声的样本，它们的 $x$ 各不相同。你用一个带偏置、不加正则化的 1-{{ hidden }}-1 全连接网络去拟合，直到训练误差几乎为零。
steps:
  parameters:
    ask:
      en: the number of parameters in the network
      zh: 网络的参数个数
    value: count_parameters([1, hidden, 1])
    how:
      en: The hidden layer has {{ hidden }} weights and {{ hidden }} biases. The output has {{ hidden }} weights and 1 bias.
      zh: 隐藏层有 {{ hidden }} 个权重和 {{ hidden }} 个偏置，输出层有 {{ hidden }} 个权重和 1 个偏置。
  degree:
    ask:
      en: for comparison, the lowest degree of polynomial that is sure to pass through all the points
      zh: 作为对比，保证能穿过所有数据点的多项式的最低次数
    value: points - 1
    how:
      en: Degree $d$ has $d + 1$ coefficients, and each point fixes one.
      zh: $d$ 次多项式有 $d + 1$ 个系数，每个点确定一个。
  meaning:
    ask:
      en: What does the network's tiny training error tell you?
      zh: 网络极小的训练误差说明了什么？
    choice:
      noise:
        text:
          en: It has fitted the noise as well as the curve
          zh: 它把噪声连同曲线一起拟合了
        right: true
      truth:
        text:
          en: It has recovered the true curve almost exactly
          zh: 它几乎完全还原了真实曲线
        why:
          en: The true curve misses the points, because they are noisy.
          zh: 数据点带有噪声，真实曲线并不穿过它们。
      validation:
        text:
          en: Its validation error will be tiny as well
          zh: 它的验证误差也会极小
        why:
          en: New points have new noise, and many different curves pass through the old ones.
          zh: 新的点带有新的噪声，而穿过旧点的曲线有很多条。
arithmetic: true
hints:
  - en: A layer has inputs × outputs weights, and one bias for each output.
    zh: 一层有“输入数 × 输出数”个权重，每个输出还有一个偏置。
  - en: A line passes through any 2 points, and a parabola through any 3.
    zh: 直线能穿过任意 2 个点，抛物线能穿过任意 3 个点。
  - en: The network has $3 \times {{ hidden }} + 1$ parameters. Would the true curve itself have zero error on noisy points?
    zh: 网络有 $3 \times {{ hidden }} + 1$ 个参数。真实曲线本身在带噪声的点上误差会是零吗？
mistakes:
  no-biases:
    parameters: 2 * hidden
    say:
      en: You counted the weights but not the biases.
      zh: 你数了权重，却没有数偏置。
  no-output-bias:
    parameters: 3 * hidden
    say:
      en: The output neuron has a bias too.
      zh: 输出神经元也有一个偏置。
  constant-forgotten:
    degree: points
    say:
      en: That is the number of coefficients. One of them is the constant term, so the degree is one less.
      zh: 这是系数的个数。其中一个是常数项，所以次数要少 1。
