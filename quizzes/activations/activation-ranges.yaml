title:
  en: What can come out?
  zh: 输出的范围
order: 60
given:
  a: pick(0.5, 1.5, 2, 3)
  scale: integer(2, 6)
  shift: nonzero(-4, 4)
prompt:
  en: |
    The input $x$ may be any real number. Leaky ReLU has the slope 0.1 on its negative side, and
    ELU is ${{ a }}(e^x - 1)$ there.
  zh: 输入 $x$ 可以是任意实数。Leaky ReLU 在负半轴的斜率为 0.1，ELU 在负半轴为 ${{ a }}(e^x - 1)$。
steps:
  bounds:
    ask:
      en: Sort the activations by the limits on their outputs.
      zh: 按输出是否有界给这些激活函数分类。
    groups:
      both:
        en: bounded below and above
        zh: 既有下界又有上界
      below:
        en: bounded below only
        zh: 只有下界
      neither:
        en: unbounded both ways
        zh: 上下都无界
    items:
      sigmoid:
        text: sigmoid
        group: both
        why:
          en: The sigmoid stays between 0 and 1.
          zh: sigmoid 始终在 0 和 1 之间。
      tanh:
        text: tanh
        group: both
        why:
          en: tanh stays between −1 and 1.
          zh: tanh 始终在 −1 和 1 之间。
      relu:
        text: ReLU
        group: below
        why:
          en: ReLU is never negative, and has no ceiling.
          zh: ReLU 不会为负，也没有上限。
      leaky:
        text: Leaky ReLU
        group: neither
        why:
          en: Its negative side is a sloping line, which never levels off.
          zh: 它的负半轴是一条斜线，永远不会变平。
      elu:
        text: ELU
        group: below
        why:
          en: ELU levels off on the left, and follows $x$ on the right.
          zh: ELU 在左侧趋于平坦，在右侧等于 $x$。
      linear:
        text:
          en: Linear
          zh: 线性函数
        group: neither
        why:
          en: A linear unit passes any number through.
          zh: 线性单元让任何数原样通过。
  elu_limit:
    ask:
      en: the value that this ELU approaches as $x \to -\infty$
      zh: $x \to -\infty$ 时这个 ELU 趋近的值
    value: elu(-np.inf, a)
    how:
      en: $e^x$ tends to 0, which leaves ${{ a }}(0 - 1)$.
      zh: $e^x$ 趋于 0，剩下 ${{ a }}(0 - 1)$。
  sigmoid_ends:
    ask:
      en: the lower and upper ends of the range of ${{ scale }}\sigma(x) {{ shift | signed }}$
      zh: ${{ scale }}\sigma(x) {{ shift | signed }}$ 的值域的两个端点，小的在前
    value: scale * sigmoid(np.array([-np.inf, np.inf])) + shift
    how:
      en: Put 0 and 1 for the sigmoid.
      zh: 把 sigmoid 分别取为 0 和 1。
  tanh_ends:
    ask:
      en: the lower and upper ends of the range of ${{ scale }}\tanh(x) {{ shift | signed }}$
      zh: ${{ scale }}\tanh(x) {{ shift | signed }}$ 的值域的两个端点，小的在前
    value: scale * tanh(np.array([-np.inf, np.inf])) + shift
    how:
      en: Put −1 and 1 for tanh.
      zh: 把 tanh 分别取为 −1 和 1。
hints:
  - en: Sketch each curve, and follow it far to the left and far to the right.
    zh: 画出每条曲线的草图，看看它在最左端和最右端的走势。
  - en: Far to the left, $e^x$ is nearly 0, but $0.1x$ keeps falling.
    zh: 在最左端，$e^x$ 几乎为 0，而 $0.1x$ 会一直下降。
  - en: |
      The sigmoid runs from 0 to 1, and tanh from −1 to 1. Multiply those ends by {{ scale }},
      then add {{ shift }}.
    zh: sigmoid 从 0 到 1，tanh 从 −1 到 1。把这些端点乘以 {{ scale }}，再加上 {{ shift }}。
mistakes:
  elu-limit-minus-one:
    elu_limit: -1
    say:
      en: ELU levels off at −1 only when its constant is 1. Here it is {{ a }}.
      zh: 只有系数为 1 时 ELU 才趋于 −1，而这里的系数是 {{ a }}。
  sigmoid-as-tanh:
    sigmoid_ends: "[shift - scale, shift + scale]"
    say:
      en: The sigmoid's lower end is 0, not −1.
      zh: sigmoid 的下端是 0，不是 −1。
  tanh-as-sigmoid:
    tanh_ends: "[shift, shift + scale]"
    say:
      en: tanh's lower end is −1, not 0.
      zh: tanh 的下端是 −1，不是 0。
