title:
  en: Unequal scales stretch the contours
  zh: 尺度不一会拉长等高线
order: 17
given:
  small: pick(0.5, 1, 2, 3)
  times: pick(3, 4, 5, 8, 10, 20)
  sizes: shuffled([small, small * times])
textbook: {small: 2, times: 10, sizes: [2, 20]}
prompt:
  en: |
    The model $\hat{y} = w_1 x_1 + w_2 x_2$ fits its data exactly. In every sample
    $x_1 = \pm {{ sizes[0] }}$ and $x_2 = \pm {{ sizes[1] }}$, and the four pairs of signs are
    equally common. The loss is the mean squared error, with no ½.
  zh: |
    模型 $\hat{y} = w_1 x_1 + w_2 x_2$ 完全拟合了数据。每个样本都有 $x_1 = \pm {{ sizes[0] }}$、$x_2 = \pm {{ sizes[1] }}$，四种符号组合出现得一样多。损失是均方误差，不带 ½。
steps:
  losses:
    ask:
      en: the loss if only $w_1$ is raised by 0.1, then the loss if only $w_2$ is
      zh: 依次给出只把 $w_1$ 增大 0.1 时的损失，和只把 $w_2$ 增大 0.1 时的损失
    value: "[mse(np.zeros(2), 0.1 * np.array([size, -size])) for size in sizes]"
    how:
      en: Every prediction moves by 0.1 times that weight's input, so the losses are $({{ 0.1 * sizes[0] }})^2$ and $({{ 0.1 * sizes[1] }})^2$.
      zh: 每个预测值的变化都是该权重对应输入的 0.1 倍，所以损失分别是 $({{ 0.1 * sizes[0] }})^2$ 和 $({{ 0.1 * sizes[1] }})^2$。
  stretch:
    ask:
      en: A contour of the loss in the $(w_1, w_2)$ plane is an ellipse. Give its length divided by its width.
      zh: 损失在 $(w_1, w_2)$ 平面上的等高线是椭圆。它的长轴是短轴的多少倍？
    value: sqrt(losses.max() / losses.min())
    decimals: 1
    how:
      en: The loss grows with the square of the distance, so the ratio of distances is $\sqrt{ {{ losses.max() }} / {{ losses.min() }} }$.
      zh: 损失随距离的平方增长，所以距离之比是 $\sqrt{ {{ losses.max() }} / {{ losses.min() }} }$。
  remedy:
    ask:
      en: What would make the contours round?
      zh: 怎样才能让等高线变成圆？
    choice:
      standardise:
        text:
          en: Dividing each input by its own standard deviation
          zh: 把每个输入除以它自己的标准差
        right: true
      common-factor:
        text:
          en: Dividing both inputs by the larger standard deviation
          zh: 把两个输入都除以较大的标准差
        why:
          en: A common factor leaves the ratio of the scales as it was.
          zh: 除以同一个数不会改变两个尺度之比。
      lower-rate:
        text:
          en: Lowering the learning rate
          zh: 降低学习率
        why:
          en: The learning rate changes the path, not the loss surface.
          zh: 学习率改变的是路径，而不是损失曲面。
      more-data:
        text:
          en: Collecting more data of the same kind
          zh: 收集更多同类数据
        why:
          en: The loss is a mean, so more of the same data gives the same surface.
          zh: 损失是均值，所以更多同样的数据仍给出同样的曲面。
arithmetic: true
hints:
  - en: If $w_1$ rises by 0.1, by how much does each prediction change?
    zh: 如果 $w_1$ 增大 0.1，每个预测值会改变多少？
  - en: With the weights off by $a$ and $b$, the loss is $({{ sizes[0] }}a)^2 + ({{ sizes[1] }}b)^2$.
    zh: 若两个权重分别偏离 $a$ 和 $b$，损失就是 $({{ sizes[0] }}a)^2 + ({{ sizes[1] }}b)^2$。
  - en: A contour meets the two axes where ${{ sizes[0] }}a = {{ sizes[1] }}b$. How many times larger is one distance than the other?
    zh: 同一条等高线与两个轴的交点满足 ${{ sizes[0] }}a = {{ sizes[1] }}b$。一个距离是另一个的几倍？
mistakes:
  not-squared:
    losses: 0.1 * sizes
    stretch: losses.max() / losses.min()
    say:
      en: Those are the sizes of the errors. The loss squares them.
      zh: 这些是误差的大小。损失要对它们平方。
  step-not-squared:
    losses: 0.1 * sizes ** 2
    say:
      en: You squared the input but not the 0.1. Square the whole error.
      zh: 你对输入做了平方，却没有对 0.1 平方。应对整个误差平方。
  summed:
    losses: 4 * (0.1 * sizes) ** 2
    say:
      en: You summed over the four pairs of signs. The loss is a mean.
      zh: 你对四种符号组合求了和。损失是均值。
  ratio-of-losses:
    stretch: losses.max() / losses.min()
    say:
      en: That is the ratio of the losses. They grow with the square of the distance, so take the root.
      zh: 这是损失之比。损失随距离的平方增长，所以还要开平方。
