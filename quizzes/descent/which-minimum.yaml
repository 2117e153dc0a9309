title:
  en: Which minimum will it find?
  zh: 会落到哪个极小值？
order: 30
given:
  left: nonzero(-4, 1)
  top: left + integer(1, 4)
  far: top + integer(1, 4)
  start: decimal(left + 0.5, far - 0.5, 0.5)
require:
  - top != 0 and far != 0 and start != top
  - top - left != far - top
  - 2 * start != left + far
prompt:
  en: |
    A loss has the slope $L'(w) = (w {{ (-left) | signed }})(w {{ (-top) | signed }})(w {{ (-far) | signed }})$.
    You run gradient descent from $w = {{ start }}$, with a learning rate so small that it never overshoots.
  zh: |
    某个损失的斜率为 $L'(w) = (w {{ (-left) | signed }})(w {{ (-top) | signed }})(w {{ (-far) | signed }})$。你从 $w = {{ start }}$ 出发做梯度下降，学习率小到绝不会走过头。
steps:
  slope:
    ask:
      en: the slope at the start
      zh: 起点处的斜率
    value: (start - left) * (start - top) * (start - far)
    how: ${{ (start - left) | bracket }} \times {{ (start - top) | bracket }} \times {{ (start - far) | bracket }}$
    decimals: 3
  end:
    ask:
      en: the value that $w$ approaches
      zh: $w$ 最终趋近的值
    value: left if slope > 0 else far
    how:
      en: Descent moves against the slope until the slope is 0. There are minima at {{ left }} and {{ far }}, and a maximum between them at {{ top }}.
      zh: 梯度下降逆着斜率走，直到斜率为 0。极小值点在 {{ left }} 和 {{ far }}，两者之间的 {{ top }} 是极大值点。
  other:
    ask:
      en: The loss has another minimum. Which change would find it?
      zh: 这个损失还有另一个极小值。怎样改才能找到它？
    choice:
      start-below:
        text:
          en: Start at $w = {{ top - 0.25 }}$
          zh: 从 $w = {{ top - 0.25 }}$ 出发
        right: start > top
        why:
          en: That is on the same side of the maximum as before, so it leads to the same minimum.
          zh: 这个点和原来的起点在极大值点的同一侧，所以会到达同一个极小值。
      start-above:
        text:
          en: Start at $w = {{ top + 0.25 }}$
          zh: 从 $w = {{ top + 0.25 }}$ 出发
        right: start < top
        why:
          en: That is on the same side of the maximum as before, so it leads to the same minimum.
          zh: 这个点和原来的起点在极大值点的同一侧，所以会到达同一个极小值。
      longer:
        text:
          en: Take many more steps
          zh: 再多走很多步
        why:
          en: At any minimum the slope is 0, so further steps go nowhere, even if a deeper minimum exists.
          zh: 在任何极小值处斜率都是 0，即使别处有更深的极小值，再走也不会动。
      slower:
        text:
          en: Halve the learning rate
          zh: 把学习率减半
        why:
          en: Smaller steps follow the same slope to the same place.
          zh: 步子变小，仍是沿同一个坡走到同一个地方。
hints:
  - en: Descent sees only the slope where it stands. Find that slope's sign.
    zh: 梯度下降只看得到当前位置的斜率。先判断它的符号。
  - en: A positive slope sends $w$ down, and a negative slope sends it up.
    zh: 斜率为正，$w$ 减小；斜率为负，$w$ 增大。
  - en: The slope is 0 at {{ left }}, {{ top }} and {{ far }}. Descent stops at the first of these that it meets.
    zh: 斜率在 {{ left }}、{{ top }} 和 {{ far }} 处为 0。梯度下降会停在最先遇到的那一个。
mistakes:
  uphill:
    end: top
    say:
      en: That point is a maximum, which you reach by going uphill. Descent moves against the slope.
      zh: 那是极大值点，往上坡走才会到达。梯度下降是逆着斜率走的。
  over-the-hill:
    end: far if slope > 0 else left
    say:
      en: That minimum lies beyond the maximum at {{ top }}. Small downhill steps cannot cross it, however near or deep the minimum is.
      zh: 那个极小值在 {{ top }} 处极大值点的另一边。不论它多近、多深，小步下坡都翻不过去。
