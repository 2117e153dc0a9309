title:
  en: From pixels to scores
  zh: 从像素到得分
order: 5
given:
  side: pick(8, 10, 12, 16, 20, 32)
  channels: pick(1, 3)
  classes: pick(4, 5, 7, 10, 26)
  hidden: pick(30, 40, 50, 200)
textbook: {side: 16, channels: 1, classes: 10, hidden: 30}
prompt:
  en: |
    A multilayer perceptron (MLP) gives an image one score for each of {{ classes }} classes.
    An image has shape {{ side }} × {{ side }} × {{ channels }} (height × width × channels), and is flattened
    into a vector. The first layer is fully connected and has {{ hidden }} neurons.
  zh: |
    一个多层感知机（MLP）为图像的 {{ classes }} 个类别各给出一个得分。图像的形状为 {{ side }} × {{ side }} × {{ channels }}（高 × 宽 × 通道数），先被展平成向量。第一层是全连接层，有 {{ hidden }} 个神经元。
steps:
  inputs:
    ask:
      en: how many numbers the network takes in for one image
      zh: 对一张图像，网络输入多少个数
    value: side * side * channels
  outputs:
    ask:
      en: how many numbers it gives out
      zh: 网络输出多少个数
    value: classes
    how:
      en: There is one score for each class.
      zh: 每个类别一个得分。
  weights:
    ask:
      en: the number of weights in the first layer, without its biases
      zh: 第一层的权重个数（不含偏置）
    value: inputs * hidden
  training:
    ask:
      en: What does training change?
      zh: 训练改变的是什么？
    choice:
      parameters:
        text:
          en: The entries of the weights and biases
          zh: 各个权重和偏置的数值
        right: true
      sizes:
        text:
          en: The number of neurons in each layer
          zh: 每一层的神经元个数
        why:
          en: The sizes are fixed beforehand. They set the family of functions that training chooses from.
          zh: 各层大小是事先定好的，它们决定了训练能从哪些函数中挑选。
      wiring:
        text:
          en: Which neurons are joined to which
          zh: 哪些神经元之间有连接
        why:
          en: In a fully connected layer, every neuron always reads every input.
          zh: 在全连接层中，每个神经元始终读取全部输入。
      activation:
        text:
          en: The formula of the activation function
          zh: 激活函数的公式
        why:
          en: The activation function is chosen beforehand and stays as it is.
          zh: 激活函数是事先选定的，训练中保持不变。
arithmetic: true
hints:
  - en: A network is a function from one vector to another. How long is each?
    zh: 网络是从一个向量到另一个向量的函数。这两个向量各有多长？
  - en: Flattening keeps every number of every pixel.
    zh: 展平会保留每个像素的每个数。
  - en: Fully connected means that each of the {{ hidden }} neurons has a weight for each of the {{ inputs }} inputs.
    zh: 全连接是指 {{ hidden }} 个神经元中的每一个，都对 {{ inputs }} 个输入各有一个权重。
mistakes:
  channels-left-out:
    when: channels > 1
    inputs: side * side
    say:
      en: You count pixels, but each pixel holds {{ channels }} numbers.
      zh: 你数的是像素，但每个像素有 {{ channels }} 个数。
  one-output:
    outputs: "1"
    say:
      en: The network gives a score for every class. Picking one class comes afterwards.
      zh: 网络为每个类别都给出一个得分，选出某一类是之后的事。
  sizes-added:
    weights: inputs + hidden
    say:
      en: You add the two sizes. Every pair of an input and a neuron has a weight, so multiply.
      zh: 你把两个大小相加了。每个输入与每个神经元之间都有一个权重，所以要相乘。
  biases-counted:
    weights: inputs * hidden + hidden
    say:
      en: That includes the biases. Only the weights are asked for.
      zh: 这个数包含了偏置。题目只问权重。
