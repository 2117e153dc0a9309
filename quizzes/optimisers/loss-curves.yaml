title:
  en: Matching loss curves to learning rates
  zh: 把损失曲线与学习率配对
order: 140
given:
  kinds: shuffled(['explodes', 'stalls', 'creeps', 'good'])
  start: decimal(2, 3, 0.1)
  level: decimal(0.25, 0.4, 0.05)
  rates: pick([0.0001, 0.003, 0.1, 1], [0.0003, 0.005, 0.12, 0.35], [0.0002, 0.01, 0.2, 2], [0.0001, 0.002, 0.05, 0.5])
  chosen: integer(0, 3)
  shapes: |
    n = np.arange(31)
    shape = {
        'explodes': exp(n / 25 + (n / 14) ** 2),
        'stalls': level + (1 - level) * exp(-n) + 0.02 * np.sin(2.3 * n),
        'creeps': 0.985 ** n,
        'good': 0.02 + 0.98 * exp(-n / 5),
    }
    np.array([shape[kind] for kind in kinds]).round(4)
require:
  - kinds[chosen] != 'good'
prompt:
  en: |
    A network that can fit its training set almost perfectly is trained four times from the same start,
    by mini-batch descent at a constant rate. The runs differ only in that rate, and are named
    Pine, Willow, Maple and Birch.
  zh: |
    一个几乎能完美拟合训练集的网络，从同一起点出发，用学习率恒定的小批量梯度下降训练了四次。四次训练只有学习率不同，代号分别是“松树”“柳树”“枫树”和“桦树”。
figure:
  x: np.arange(0, 31)
  x_label:
    en: epochs finished
    zh: 已完成的轮数
  y_label:
    en: training loss
    zh: 训练损失
  log: true
  curves:
    - label: {en: Pine, zh: 松树}
      y: start * shapes[0]
    - label: {en: Willow, zh: 柳树}
      y: start * shapes[1]
    - label: {en: Maple, zh: 枫树}
      y: start * shapes[2]
    - label: {en: Birch, zh: 桦树}
      y: start * shapes[3]
  describe:
    en: The training loss of each run over 30 epochs, on a logarithmic axis.
    zh: 各次训练在 30 轮中的训练损失，纵轴为对数坐标。
steps:
  rate:
    ask:
      en: Match each run to its learning rate.
      zh: 为每次训练找出它的学习率。
    groups:
      creeps: $\alpha = {{ rates[0] }}$
      good: $\alpha = {{ rates[1] }}$
      stalls: $\alpha = {{ rates[2] }}$
      explodes: $\alpha = {{ rates[3] }}$
    items:
      p:
        text:
          en: Pine
          zh: 松树
        group: kinds[0]
        why:
          en: |
            {% if kinds[0] == 'explodes' -%} Pine blows up. Only steps that overshoot further and further do that.
            {%- elif kinds[0] == 'stalls' -%} Pine falls fast at first and then stalls high, so its steps are too large to settle.
            {%- elif kinds[0] == 'creeps' -%} Pine is still falling slowly at the end, so its steps are too small.
            {%- else -%} Pine falls quickly and ends lowest, so its rate is neither too high nor too low.
            {%- endif %}
          zh: |
            {% if kinds[0] == 'explodes' -%} “松树”的损失爆炸了。只有每一步都越冲越远才会这样。
            {%- elif kinds[0] == 'stalls' -%} “松树”起初降得很快，随后停在高处，说明步子太大，无法稳定下来。
            {%- elif kinds[0] == 'creeps' -%} “松树”到最后仍在缓慢下降，说明步子太小。
            {%- else -%} “松树”下降得快，最终也最低，说明学习率既不过高也不过低。
            {%- endif %}
      q:
        text:
          en: Willow
          zh: 柳树
        group: kinds[1]
        why:
          en: |
            {% if kinds[1] == 'explodes' -%} Willow blows up. Only steps that overshoot further and further do that.
            {%- elif kinds[1] == 'stalls' -%} Willow falls fast at first and then stalls high, so its steps are too large to settle.
            {%- elif kinds[1] == 'creeps' -%} Willow is still falling slowly at the end, so its steps are too small.
            {%- else -%} Willow falls quickly and ends lowest, so its rate is neither too high nor too low.
            {%- endif %}
          zh: |
            {% if kinds[1] == 'explodes' -%} “柳树”的损失爆炸了。只有每一步都越冲越远才会这样。
            {%- elif kinds[1] == 'stalls' -%} “柳树”起初降得很快，随后停在高处，说明步子太大，无法稳定下来。
            {%- elif kinds[1] == 'creeps' -%} “柳树”到最后仍在缓慢下降，说明步子太小。
            {%- else -%} “柳树”下降得快，最终也最低，说明学习率既不过高也不过低。
            {%- endif %}
      r:
        text:
          en: Maple
          zh: 枫树
        group: kinds[2]
        why:
          en: |
            {% if kinds[2] == 'explodes' -%} Maple blows up. Only steps that overshoot further and further do that.
            {%- elif kinds[2] == 'stalls' -%} Maple falls fast at first and then stalls high, so its steps are too large to settle.
            {%- elif kinds[2] == 'creeps' -%} Maple is still falling slowly at the end, so its steps are too small.
            {%- else -%} Maple falls quickly and ends lowest, so its rate is neither too high nor too low.
            {%- endif %}
          zh: |
            {% if kinds[2] == 'explodes' -%} “枫树”的损失爆炸了。只有每一步都越冲越远才会这样。
            {%- elif kinds[2] == 'stalls' -%} “枫树”起初降得很快，随后停在高处，说明步子太大，无法稳定下来。
            {%- elif kinds[2] == 'creeps' -%} “枫树”到最后仍在缓慢下降，说明步子太小。
            {%- else -%} “枫树”下降得快，最终也最低，说明学习率既不过高也不过低。
            {%- endif %}
      s:
        text:
          en: Birch
          zh: 桦树
        group: kinds[3]
        why:
          en: |
            {% if kinds[3] == 'explodes' -%} Birch blows up. Only steps that overshoot further and further do that.
            {%- elif kinds[3] == 'stalls' -%} Birch falls fast at first and then stalls high, so its steps are too large to settle.
            {%- elif kinds[3] == 'creeps' -%} Birch is still falling slowly at the end, so its steps are too small.
            {%- else -%} Birch falls quickly and ends lowest, so its rate is neither too high nor too low.
            {%- endif %}
          zh: |
            {% if kinds[3] == 'explodes' -%} “桦树”的损失爆炸了。只有每一步都越冲越远才会这样。
            {%- elif kinds[3] == 'stalls' -%} “桦树”起初降得很快，随后停在高处，说明步子太大，无法稳定下来。
            {%- elif kinds[3] == 'creeps' -%} “桦树”到最后仍在缓慢下降，说明步子太小。
            {%- else -%} “桦树”下降得快，最终也最低，说明学习率既不过高也不过低。
            {%- endif %}
    how:
      en: From the lowest rate to the highest, the loss creeps down, falls well, stalls high, and explodes.
      zh: 学习率从低到高，损失依次表现为：缓慢下降、顺利下降、停在高处、爆炸。
  remedy:
    ask:
      en: What is the quickest way to a low loss for {{ ['Pine', 'Willow', 'Maple', 'Birch'][chosen] }}?
      zh: 对于“{{ ['松树', '柳树', '枫树', '桦树'][chosen] }}”，怎样做才能最快得到较低的损失？
    choice:
      restart:
        text:
          en: Throw its weights away, and start again at a lower rate
          zh: 丢弃它的权重，用更低的学习率重新开始
        right: kinds[chosen] == 'explodes'
        why:
          en: Its loss has fallen, so its progress is worth keeping. Starting again is for a loss that has blown up.
          zh: 它的损失已经下降，这些进展值得保留。损失爆炸时才需要重新开始。
      decay:
        text:
          en: Keep its weights, and carry on at a lower rate
          zh: 保留它的权重，降低学习率后继续
        right: kinds[chosen] == 'stalls'
        why:
          en: That suits a loss that fell quickly and then levelled off.
          zh: 这适用于先快速下降、随后不再下降的损失。
      raise:
        text:
          en: Keep its weights, and carry on at a higher rate
          zh: 保留它的权重，提高学习率后继续
        right: kinds[chosen] == 'creeps'
        why:
          en: That suits a loss that falls steadily but slowly.
          zh: 这适用于稳定但缓慢下降的损失。
      enlarge:
        text:
          en: Keep its rate, and start again with a larger network
          zh: 保持学习率不变，换更大的网络重新开始
        why:
          en: Another run fits well with this same network, so its size is not the trouble.
          zh: 另一次训练用同一个网络就拟合得很好，问题不在网络大小。
hints:
  - en: Look at each curve's direction first, and then at whether it flattens.
    zh: 先看每条曲线的走向，再看它是否变平。
  - en: Two runs end high without blowing up. Which of them moved quickly at first?
    zh: 有两次训练没有爆炸，但最终损失都偏高。其中哪一次起初下降得快？
  - en: A rate that is somewhat high falls fast at first and then bounces about above the minimum. One that is too low is still falling at the end.
    zh: 学习率偏高时，损失起初降得很快，随后在极小值上方来回震荡。学习率过低时，损失到最后仍在下降。
