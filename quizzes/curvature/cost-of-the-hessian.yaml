title:
  en: What the Hessian costs
  zh: 海森矩阵的代价
order: 75
given:
  thousands: pick(20, 30, 40, 50, 60, 80, 100, 150, 200, 300, 400, 500)
  n: 1000 * thousands
  width: pick(4, 8)
prompt:
  en: |
    A small network has {{ n }} parameters. Each stored number takes {{ width }} bytes. Take 1 MB as
    $10^6$ bytes and 1 GB as $10^9$ bytes.
  zh: |
    一个小型网络有 {{ n }} 个参数，每个数占 {{ width }} 字节。取 1 MB 为 $10^6$ 字节，1 GB 为 $10^9$ 字节。
steps:
  gradient:
    ask:
      en: the memory for one gradient
      zh: 存储一个梯度所需的内存
    value: n * width / 10 ** 6
    unit: MB
    how: ${{ n }} \times {{ width }} / 10^6$
  hessian:
    ask:
      en: the memory for the Hessian, with every entry stored
      zh: 存储海森矩阵全部元素所需的内存
    value: gradient * n / 1000
    unit: GB
    how:
      en: The Hessian has {{ n }} rows, each as large as a gradient, and 1 GB is 1000 MB.
      zh: 海森矩阵有 {{ n }} 行，每行都和一个梯度一样大，而 1 GB 是 1000 MB。
  practice:
    ask:
      en: Why does training seldom leave a saddle by finding an eigenvector?
      zh: 为什么训练中很少靠求特征向量来离开鞍点？
    choice:
      cost:
        text:
          en: Forming and decomposing the Hessian costs too much
          zh: 构造并分解海森矩阵的代价太高
        right: true
      useless:
        text:
          en: No eigenvector of the Hessian leads down from a saddle
          zh: 海森矩阵的特征向量都不能从鞍点通向低处
        why:
          en: One with a negative eigenvalue does. The trouble is finding it.
          zh: 负特征值对应的特征向量就可以，难处在于求出它。
      rare:
        text:
          en: Saddles hardly ever occur in large networks
          zh: 大型网络中几乎没有鞍点
        why:
          en: With many parameters, saddles are the commonest critical points.
          zh: 参数很多时，鞍点是最常见的临界点。
      gradient:
        text:
          en: The gradient at a saddle already points the way down
          zh: 鞍点处的梯度已经指出了下降方向
        why:
          en: The gradient at a saddle is zero.
          zh: 鞍点处的梯度为零。
arithmetic: true
hints:
  - en: The gradient has one entry for each parameter.
    zh: 每个参数对应梯度中的一个元素。
  - en: The Hessian has one entry for each ordered pair of parameters.
    zh: 每个有序的参数对对应海森矩阵中的一个元素。
  - en: The Hessian takes ${{ n }}^2 \times {{ width }}$ bytes.
    zh: 海森矩阵占 ${{ n }}^2 \times {{ width }}$ 字节。
mistakes:
  bytes-left-out:
    gradient: n / 10 ** 6
    say:
      en: You counted numbers. Each takes {{ width }} bytes.
      zh: 你数的是数的个数。每个数要占 {{ width }} 字节。
  bytes-squared:
    hessian: gradient ** 2 * 1000
    say:
      en: You squared the bytes. Square the number of parameters, and then multiply by {{ width }}.
      zh: 你把字节数平方了。应先把参数个数平方，再乘以 {{ width }}。
  left-in-megabytes:
    hessian: gradient * n
    say:
      en: That is the size in MB. Divide by 1000.
      zh: 这是以 MB 为单位的大小。还要除以 1000。
  one-triangle:
    hessian: gradient * n / 2000
    say:
      en: Symmetry would save about half, but here every entry is stored.
      zh: 利用对称性可以省下约一半，但本题要存储全部元素。
