title:
  en: Can a larger rate rescue the first layer?
  zh: 调大学习率能救第一层吗？
order: 115
given:
  first: pick(1e-6, 2e-6, 5e-6, 1e-5, 2e-5)
  last: pick(0.1, 0.2, 0.3, 0.4)
  lr: pick(0.01, 0.02, 0.05)
prompt:
  en: |
    In a deep sigmoid network, a typical weight has a gradient of size {{ ('%.6f' | format(first)).rstrip('0') }} in the first
    layer and {{ last }} in the last. The weights are all about 0.1 in size. Plain gradient descent uses
    one learning rate, {{ lr }}, and the last layer learns well.
  zh: |
    在一个很深的 sigmoid 网络中，典型权重的梯度大小在第一层是 {{ ('%.6f' | format(first)).rstrip('0') }}，在最后一层是 {{ last }}。各权重的大小都在 0.1 左右。普通梯度下降使用统一的学习率 {{ lr }}，最后一层学得很好。
steps:
  step:
    ask:
      en: the size of a last-layer weight's step
      zh: 最后一层权重的步长（一次更新中变化量的大小）
    value: lr * last
  rate:
    ask:
      en: the learning rate that would give a first-layer weight a step of that size
      zh: 要让第一层权重也有这么大的步长，学习率应为多少
    value: step / first
  new_step:
    ask:
      en: the size of a last-layer weight's step at that rate
      zh: 在该学习率下，最后一层权重的步长
    value: rate * last
  verdict:
    ask:
      en: What does this show?
      zh: 这说明了什么？
    choice:
      ratio:
        text:
          en: No single rate suits both of the layers
          zh: 没有哪个学习率能同时适合这两层
        right: true
      raise:
        text:
          en: The new rate cures the vanishing gradient
          zh: 新的学习率解决了梯度消失
        why:
          en: Compare the last layer's new step with its weights. One update would wreck it.
          zh: 把最后一层的新步长与它的权重比一比，一次更新就会毁掉这一层。
      between:
        text:
          en: A rate between the two evens out the steps
          zh: 折中的学习率能让两层的步长相当
        why:
          en: The rate multiplies both steps alike, so their ratio never changes.
          zh: 学习率对两个步长的作用相同，所以它们的比值不会改变。
      done:
        text:
          en: The first layer has already finished learning
          zh: 第一层已经学好了
        why:
          en: Its gradient is small because many small slopes multiply, not because its weights are good.
          zh: 它的梯度小，是因为许多小导数连乘，而不是因为权重已经很好。
figures: 3
arithmetic: true
hints:
  - en: A step's size is the learning rate times the gradient's size.
    zh: 步长等于学习率乘以梯度的大小。
  - en: Divide the step that you want by the first layer's gradient.
    zh: 用想要的步长除以第一层的梯度。
  - en: The rate comes to {{ rate }}. The last layer has to use that rate too.
    zh: 学习率算出来是 {{ rate }}。最后一层也得用这个学习率。
mistakes:
  ratio-only:
    rate: last / first
    say:
      en: That is how many times larger the rate must be. Multiply it by the present rate.
      zh: 这是学习率需要放大的倍数，还要乘以现在的学习率。
  upside-down:
    rate: lr * first / last
    say:
      en: Your ratio is upside down. A smaller gradient needs a larger rate.
      zh: 你的比值颠倒了。梯度越小，需要的学习率越大。
  last-layer-unchanged:
    new_step: step
    say:
      en: That is the first layer's new step. The last layer's gradient is far larger, and it has the same rate.
      zh: 这是第一层的新步长。最后一层的梯度大得多，而学习率相同。
