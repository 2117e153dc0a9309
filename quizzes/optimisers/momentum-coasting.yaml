title:
  en: Coasting across a plateau
  zh: 滑过平坦区域
order: 30
given:
  speed: decimal(0.2, 0.9, 0.1)
  beta: pick(0.6, 0.75, 0.8, 0.9)
  width: pick(1, 2, 3, 4)
require:
  - abs(reach - width) > 0.25
prompt:
  en: |
    A weight has just reached the edge of a perfectly flat stretch of the loss, {{ width }} wide, with
    velocity {{ speed }} towards the far side. From here each step does $v \leftarrow \beta v - \alpha g$ and
    then $w \leftarrow w + v$, with $\beta = {{ beta }}$.
  zh: |
    一个权重刚到达损失上一段完全平坦区域的边缘，该区域宽 {{ width }}，权重的速度为 {{ speed }}，方向朝着另一端。此后每一步先做 $v \leftarrow \beta v - \alpha g$，再做 $w \leftarrow w + v$，其中 $\beta = {{ beta }}$。
steps:
  first:
    ask:
      en: how far the next step moves it
      zh: 下一步它移动多远
    value: momentum_step(0, speed, 0, 1, beta)[0]
    how:
      en: The gradient is 0, so $v = {{ beta }} \times {{ speed }}$.
      zh: 梯度为 0，所以 $v = {{ beta }} \times {{ speed }}$。
  reach:
    ask:
      en: how far from the edge it would get in the end, if the flat never ended
      zh: 如果平坦区域没有尽头，它最终能到达离边缘多远的地方
    value: first / (1 - beta)
    how:
      en: Each step is {{ beta }} of the last, so they sum to ${{ first }} / (1 - {{ beta }})$.
      zh: 每一步都是上一步的 {{ beta }} 倍，总和为 ${{ first }} / (1 - {{ beta }})$。
    arithmetic: true
  fate:
    ask:
      en: What happens on this stretch?
      zh: 在这段区域上会发生什么？
    choice:
      crosses:
        text:
          en: It gets to the far side
          zh: 它到达另一端
        right: reach > width
        why:
          en: The steps shrink, and their sum is less than the width.
          zh: 步子越来越小，总和小于区域的宽度。
      stops:
        text:
          en: It slows to a halt part of the way
          zh: 它在中途逐渐停下
        right: reach < width
        why:
          en: The steps shrink, but their sum is more than the width.
          zh: 步子虽然越来越小，总和却大于区域的宽度。
      stays:
        text:
          en: It stays at the near edge
          zh: 它停在这一端的边缘
        why:
          en: That is plain descent. A velocity carries on where the gradient is 0.
          zh: 那是普通梯度下降。梯度为 0 时，速度仍会带着它前进。
  claims:
    ask:
      en: Which of these are true of momentum with the usual $\beta$ of about 0.9?
      zh: 对于 $\beta$ 取常用值 0.9 左右的动量法，哪些说法正确？
    choices:
      shallow:
        text:
          en: It can carry a weight out of a shallow minimum
          zh: 它有可能把权重带出较浅的极小值
        right: true
      overshoots:
        text:
          en: It can overshoot a good minimum and swing back
          zh: 它有可能冲过好的极小值再摆回来
        right: true
      global:
        text:
          en: It finds the deepest minimum, given enough steps
          zh: 只要步数足够，它就能找到最深的极小值
        why:
          en: The velocity dies away, so a high enough or wide enough barrier still stops it.
          zh: 速度会逐渐衰减，足够高或足够宽的障碍仍能挡住它。
      monotone:
        text:
          en: It keeps the loss falling from step to step
          zh: 它使损失一步比一步低
        why:
          en: The velocity can point uphill, as it does just after passing a minimum.
          zh: 速度可能指向上坡方向，刚越过极小值时就是如此。
decimals: 3
hints:
  - en: On flat ground the gradient is 0. What is left of the update?
    zh: 平坦处的梯度为 0，更新式还剩下什么？
  - en: The velocity is updated before the weight moves, and each step is $\beta$ times the last.
    zh: 速度先更新，权重再移动；每一步都是上一步的 $\beta$ 倍。
  - en: A geometric series with first term $a$ and ratio $\beta$ sums to $a / (1 - \beta)$.
    zh: 首项为 $a$、公比为 $\beta$ 的等比级数之和是 $a / (1 - \beta)$。
mistakes:
  old-velocity-moves:
    first: speed
    say:
      en: You moved by the old velocity. It is multiplied by $\beta$ first.
      zh: 你按旧速度移动了。它要先乘以 $\beta$。
  arrival-counted:
    reach: speed / (1 - beta)
    say:
      en: Your sum starts with {{ speed }}, but that step only brought the weight to the edge.
      zh: 你的求和从 {{ speed }} 开始，但那一步只是把权重带到了边缘。
  friction-exchanged:
    first: (1 - beta) * speed
    reach: first / beta
    say:
      en: You kept $1 - \beta$ of the velocity. The share that is kept is $\beta$.
      zh: 你保留的是速度的 $1 - \beta$ 倍。保留的比例应当是 $\beta$。
