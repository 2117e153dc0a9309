title:
  en: Dropout as an ensemble
  zh: 把 Dropout 看作集成
order: 54
given:
  n: integer(5, 8)
  p: pick(0.2, 0.25, 0.3, 0.4)
  a: integer(2, 9)
textbook: {n: 5, p: 0.2, a: 4}
prompt:
  en: |
    A layer of {{ n }} units uses dropout. Each is dropped independently with chance
    $p = {{ p }}$, and survivors are multiplied by $1 / (1 - p)$. Each mask picks out one subnetwork.
  zh: |
    一个有 {{ n }} 个单元的层使用 Dropout。每个单元以概率 $p = {{ p }}$ 独立地被丢弃，保留的单元乘以 $1 / (1 - p)$。每个掩码对应一个子网络。
steps:
  masks:
    ask:
      en: the number of possible masks, counting the one that drops everything
      zh: 可能的掩码个数（包括全部丢弃的那一个）
    value: 2 ** n
    how:
      en: Each unit is kept or dropped, so there are $2^{ {{ n }} }$.
      zh: 每个单元要么保留要么丢弃，所以共有 $2^{ {{ n }} }$ 个。
  active:
    ask:
      en: the expected number of units kept
      zh: 保留单元个数的期望
    value: n * (1 - p)
  all_kept:
    ask:
      en: the chance that a pass keeps every unit
      zh: 一次前向传播保留全部单元的概率
    value: (1 - p) ** n
    how:
      en: 'The draws are independent, so their chances multiply: ${{ 1 - p }}^{ {{ n }} }$'
      zh: 各单元独立抽样，所以概率相乘：${{ 1 - p }}^{ {{ n }} }$
    decimals: 3
  expected:
    ask:
      en: the expected output, in training, of a unit whose activation is {{ a }}
      zh: 激活值为 {{ a }} 的单元在训练时输出的期望
    value: (1 - p) * a / (1 - p)
    how: ${{ p }} \times 0 + {{ 1 - p }} \times {{ a }} / {{ 1 - p }}$
    decimals: 2
  sharing:
    ask:
      en: How do these subnetworks differ from an ordinary ensemble?
      zh: 这些子网络与普通的集成有何不同？
    choice:
      shared:
        text:
          en: They share weights, and one unmasked pass stands in for their average
          zh: 它们共享权重，一次不加掩码的前向传播就近似于它们的平均
        right: true
      best-kept:
        text:
          en: They compete, and only the best of them is kept for test time
          zh: 它们相互竞争，只有最好的一个留到测试时使用
        why:
          en: No subnetwork is singled out. Test time uses every unit.
          zh: 没有哪个子网络被单独挑出来。测试时使用全部单元。
      own-weights:
        text:
          en: They store separate weights, which are averaged when training ends
          zh: 它们各自保存权重，训练结束时再取平均
        why:
          en: There is only one set of weights. A mask just chooses which of them take part.
          zh: 权重只有一套，掩码只是决定哪些权重参与计算。
arithmetic: true
hints:
  - en: Each unit has two possible fates, and survives with chance $1 - p$.
    zh: 每个单元有两种可能，被保留的概率是 $1 - p$。
  - en: For independent units, multiply the numbers of possibilities, and multiply the chances.
    zh: 各单元相互独立，所以可能的情况数相乘，概率也相乘。
  - en: The unit outputs 0 with chance {{ p }}, and ${{ a }} / {{ 1 - p }}$ with chance {{ 1 - p }}.
    zh: 该单元以概率 {{ p }} 输出 0，以概率 {{ 1 - p }} 输出 ${{ a }} / {{ 1 - p }}$。
also_right:
  scale-rounded:
    expected: (1 - p) * a * round(1 / (1 - p), 2)
mistakes:
  possibilities-added:
    masks: 2 * n
    say:
      en: You added two possibilities for each unit. They multiply.
      zh: 你把每个单元的两种可能相加了。它们应当相乘。
  empty-mask-left-out:
    masks: 2 ** n - 1
    say:
      en: Count the mask that drops everything too.
      zh: 全部丢弃的那个掩码也要算上。
  counts-dropped:
    active: n * p
    say:
      en: That is the number dropped. A unit is kept with chance $1 - p$.
      zh: 这是被丢弃的个数。单元被保留的概率是 $1 - p$。
  masks-equally-likely:
    all_kept: 1 / 2 ** n
    say:
      en: The masks are equally likely only when p is 0.5.
      zh: 只有 p 为 0.5 时，各个掩码才是等可能的。
  not-all-dropped:
    all_kept: 1 - p ** n
    say:
      en: That is the chance that at least one unit is kept.
      zh: 这是至少保留一个单元的概率。
  no-scaling:
    expected: (1 - p) * a
    say:
      en: You left out the scaling of survivors by $1 / (1 - p)$.
      zh: 你漏掉了保留单元的缩放系数 $1 / (1 - p)$。
  survivor-only:
    expected: a / (1 - p)
    say:
      en: That is the output when the unit survives. The rest of the time it is 0.
      zh: 这是单元被保留时的输出。其余情况下输出为 0。
