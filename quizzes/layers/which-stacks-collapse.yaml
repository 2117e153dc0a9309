title:
  en: Which networks collapse?
  zh: 哪些网络能合并成一层？
order: 80
given:
  depth: pick(10, 20, 50, 100)
  scale: integer(2, 5)
  inputs: integer(4, 12)
  width: pick(20, 30, 50)
  outputs: integer(2, 3)
prompt:
  en: |
    Some fully connected networks each have {{ inputs }} inputs, {{ outputs }} outputs with no activation, and
    hidden layers of {{ width }} neurons. They differ in what follows each hidden layer.
    A network collapses if, whatever its weights, one layer $Wx + b$ computes the same function.
  zh: |
    几个全连接网络都有 {{ inputs }} 个输入、{{ outputs }} 个不带激活函数的输出，每个隐藏层有 {{ width }} 个神经元，区别在于隐藏层之后接什么。如果无论权重取何值，都存在一个单层 $Wx + b$ 与它计算同一个函数，就说这个网络能合并。
steps:
  networks:
    ask:
      en: Sort the networks.
      zh: 给这些网络分类。
    groups:
      collapses:
        en: collapses
        zh: 能合并
      stays:
        en: does not collapse
        zh: 不能合并
    items:
      deep:
        text:
          en: '{{ depth }} hidden layers, with no activation'
          zh: '{{ depth }} 个隐藏层，没有激活函数'
        group: collapses
        why:
          en: An affine map of an affine map is affine, however many there are.
          zh: 仿射映射的复合仍是仿射映射，不论有多少层。
      scaled:
        text:
          en: Three hidden layers, each followed by ${{ scale }}z + 1$
          zh: 三个隐藏层，每层之后接 ${{ scale }}z + 1$
        group: collapses
        why:
          en: That activation is affine too, so it can be folded into the weights and biases.
          zh: 这个激活函数本身也是仿射的，可以并入权重和偏置。
      relu:
        text:
          en: One hidden layer, followed by $\max(z, 0)$
          zh: 一个隐藏层，之后接 $\max(z, 0)$
        group: stays
        why:
          en: ReLU is made of straight pieces, but it bends at 0, and no affine map bends.
          zh: ReLU 虽由直线段组成，却在 0 处有折点，而仿射映射没有。
      once:
        text:
          en: Three hidden layers, with a sigmoid after the first only
          zh: 三个隐藏层，只有第一层之后接 sigmoid
        group: stays
        why:
          en: The layers after the sigmoid merge into one, but nothing merges across it.
          zh: sigmoid 之后的各层可以合并，但不能跨过 sigmoid 合并。
      cancelled:
        text:
          en: One hidden layer, followed by $\max(z, 0) + \min(z, 0)$
          zh: 一个隐藏层，之后接 $\max(z, 0) + \min(z, 0)$
        group: collapses
        why:
          en: One of the two terms is always 0 and the other is $z$, so their sum is just $z$.
          zh: 两项中总有一项为 0、另一项为 $z$，所以它们的和就是 $z$。
  parameters:
    ask:
      en: the number of weights and biases in the one layer that replaces a collapsing network
      zh: 替代可合并网络的那个单层有多少个权重和偏置
    value: count_parameters([inputs, outputs])
    how:
      en: It joins the inputs straight to the outputs, ${{ inputs }} \times {{ outputs }} + {{ outputs }}$. The hidden width plays no part.
      zh: 它把输入直接连到输出：${{ inputs }} \times {{ outputs }} + {{ outputs }}$，与隐藏层宽度无关。
arithmetic: true
hints:
  - en: Depth alone does not matter. Look at what stands between the layers.
    zh: 层数本身无关紧要，要看层与层之间是什么。
  - en: Sketch each activation. Is its graph a single straight line?
    zh: 画出每个激活函数的图像。它是一条直线吗？
  - en: One bend between two layers prevents the collapse. The replacing layer has {{ inputs }} inputs and {{ outputs }} neurons.
    zh: 两层之间只要有一个折点就不能合并。替代的单层有 {{ inputs }} 个输入和 {{ outputs }} 个神经元。
mistakes:
  no-biases:
    parameters: inputs * outputs
    say:
      en: The collapsed layer still has a bias for each output.
      zh: 合并后的层对每个输出仍有一个偏置。
  hidden-layer-kept:
    parameters: count_parameters([inputs, width, outputs])
    say:
      en: That network still has a hidden layer. The collapsed one has none.
      zh: 这样数的网络还有一个隐藏层，合并后的网络没有隐藏层。
