title:
  en: Gradients through twenty layers
  zh: 穿过二十层的梯度
order: 80
needs: [sigmoid, sigmoid_derivative, tanh, tanh_derivative, relu, relu_derivative, xavier_init,
  he_init, batchnorm_forward, batchnorm_backward]
notice:
  en: |
    Twenty layers of 100 units, before any training. Going back, each sigmoid multiplies the
    gradient by at most 0.25, so next to nothing reaches the first layers and they cannot learn.
    With tanh, with ReLU and He's initialisation, or with BatchNorm before each sigmoid, the first
    layer's gradient is comparable to the last one's.
  zh: |
    网络有二十层，每层 100 个单元，尚未训练。反向传播时，每经过一个 sigmoid，
    梯度至多剩下 0.25 倍，传到最前面几层时已所剩无几，这些层便无法学习。
    改用 tanh、采用 He 初始化的 ReLU，或在每个 sigmoid 之前加上 BatchNorm，
    第一层的梯度就与最后一层相当。
settings:
  layers:
    about:
      en: number of layers
      zh: 层数
    default: 20
    min: 2
    max: 40
  gain:
    about:
      en: what the initial weights are multiplied by
      zh: 初始权重乘以的倍数
    default: 1.0
    min: 0.1
    max: 5
labels:
  sigmoid_xavier:
    en: sigmoid, Xavier
    zh: sigmoid，Xavier
  tanh_xavier:
    en: tanh, Xavier
    zh: tanh，Xavier
  relu_he:
    en: ReLU, He
    zh: ReLU，He
  sigmoid_with_batchnorm:
    en: sigmoid with BatchNorm
    zh: sigmoid 加 BatchNorm
  layer:
    en: layer, from input to output
    zh: 层（从输入到输出）
  norm:
    en: norm of the weights' gradient
    zh: 权重梯度的范数
  outcome:
    en: '{design}: first layer ÷ last layer = {ratio:.2g} (median; draws: {draws})'
    zh: '{design}：第一层 ÷ 最后一层 = {ratio:.2g}（{draws} 次随机初始化的中位数）'
