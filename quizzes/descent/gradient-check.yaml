title:
  en: Checking a gradient
  zh: 梯度检验
order: 38
given:
  w: decimal(0.2, 1.8, 0.1)
  loss: decimal(0.8, 2.4, 0.1)
  g: pick(-1, 1) * decimal(1.2, 4.8, 0.4)
  bend: integer(3, 9)
  ratio: pick(1, -1, 0.5, 8)
  count: 1000 * integer(3, 40)
prompt:
  en: |
    Your loss is the mean squared error over a batch of 8. For one weight, now at $w = {{ w }}$, your
    backpropagation code gives the gradient {{ ratio * g }}. To check it, you move that weight alone and measure the loss:

    - $L({{ w - 0.01 }}) = {{ _below }}$
    - $L({{ w }}) = {{ loss }}$
    - $L({{ w + 0.01 }}) = {{ _above }}$
  zh: |
    你的损失是 8 个样本上的均方误差。某个权重当前为 $w = {{ w }}$，你的反向传播代码给出它的梯度为 {{ ratio * g }}。为了检验，你只改变这个权重并测量损失：

    - $L({{ w - 0.01 }}) = {{ _below }}$
    - $L({{ w }}) = {{ loss }}$
    - $L({{ w + 0.01 }}) = {{ _above }}$
steps:
  _below:
    value: loss - 0.01 * g + 0.0001 * bend
    how:
      en: Read off the loss at $w - h$, with $h = 0.01$.
      zh: 读出 $w - h$ 处的损失，其中 $h = 0.01$。
  _above:
    value: loss + 0.01 * g + 0.0001 * bend
    how:
      en: Read off the loss at $w + h$.
      zh: 读出 $w + h$ 处的损失。
  estimate:
    ask:
      en: the central-difference estimate of the gradient
      zh: 梯度的中心差分估计
    value: "numerical_gradient(lambda step: _above if step[0] > 0 else _below, np.zeros(1), 0.01)[0]"
    how: $({{ _above }} - {{ _below }}) / (2 \times 0.01)$
  _ratio:
    value: next((r for r in (1, -1, 0.5, 8) if np.isclose(r * estimate, ratio * g)), ratio)
    decimals: exact
    how:
      en: Divide your code's gradient by the estimate.
      zh: 用代码给出的梯度除以估计值。
  verdict:
    ask:
      en: What does the check suggest about your code?
      zh: 检验结果说明你的代码怎样？
    choice:
      sound:
        text:
          en: It is right for this weight
          zh: 对这个权重算得正确
        right: _ratio == 1
        why:
          en: Right code would agree closely with the central difference.
          zh: 如果代码正确，结果应与中心差分非常接近。
      reversed:
        text:
          en: It has the error's sign reversed
          zh: 误差的符号弄反了
        right: _ratio == -1
        why:
          en: A reversed error would give the right size with the opposite sign.
          zh: 如果误差符号反了，结果应大小相同、符号相反。
      halved:
        text:
          en: It lost the square's factor of 2
          zh: 漏掉了平方求导的系数 2
        right: _ratio == 0.5
        why:
          en: A lost factor of 2 would give half the central difference.
          zh: 如果漏掉系数 2，结果应是中心差分的一半。
      summed:
        text:
          en: It sums over the batch
          zh: 对批量求了和而不是平均
        right: _ratio == 8
        why:
          en: A sum in place of the mean would give 8 times the central difference.
          zh: 如果用求和代替了平均，结果应是中心差分的 8 倍。
  passes:
    ask:
      en: the forward passes needed to estimate the gradients of {{ count }} weights by central differences
      zh: 用中心差分估计 {{ count }} 个权重的梯度，需要多少次前向传播
    value: 2 * count
    how:
      en: Each weight needs two losses of its own. Backpropagation gets every gradient from one forward and one backward pass.
      zh: 每个权重都要单独算两次损失。而反向传播只需一次前向和一次反向，就能得到全部梯度。
arithmetic: true
hints:
  - en: A central difference uses the two outer points, and not the middle one.
    zh: 中心差分只用两侧的点，不用中间的点。
  - en: Divide the change in the loss by the distance between those points.
    zh: 用损失的变化量除以这两点之间的距离。
  - en: The distance is 0.02. Then divide your code's {{ ratio * g }} by the estimate, and see what factor is left.
    zh: 距离是 0.02。再用代码给出的 {{ ratio * g }} 除以估计值，看看相差几倍。
mistakes:
  divided-by-h:
    estimate: (_above - _below) / 0.01
    say:
      en: The two points are 0.02 apart, not 0.01.
      zh: 两个点相距 0.02，而不是 0.01。
  forward-difference:
    estimate: (_above - loss) / 0.01
    say:
      en: That is the forward difference. The central one uses the points on both sides.
      zh: 这是前向差分。中心差分要用两侧的点。
  backward-difference:
    estimate: (loss - _below) / 0.01
    say:
      en: That is the backward difference. The central one uses the points on both sides.
      zh: 这是后向差分。中心差分要用两侧的点。
  one-pass-each:
    passes: count
    say:
      en: Each weight needs two passes, one on each side.
      zh: 每个权重需要两次前向传播，两侧各一次。
  middle-counted:
    passes: 2 * count + 1
    say:
      en: Central differences never use the loss at the unchanged weights.
      zh: 中心差分用不到权重未改变时的损失。
