title:
  en: The Hessian at the origin
  zh: 原点处的海森矩阵
order: 45
given:
  y: integer(1, 8)
  lam: pick(0, 0, 2, 3, 4, 5, 6, 7)
textbook: {y: 1, lam: 0}
prompt:
  en: |
    The loss $L = ({{ y }} - w_1 w_2)^2{% if lam %} + {{ lam }}(w_1^2 + w_2^2){% endif %}$ has a
    zero gradient at $w_1 = w_2 = 0$. Examine that point.
  zh: |
    损失 $L = ({{ y }} - w_1 w_2)^2{% if lam %} + {{ lam }}(w_1^2 + w_2^2){% endif %}$ 在 $w_1 = w_2 = 0$ 处梯度为零。请考察这个点。
steps:
  H:
    ask:
      en: the Hessian there
      zh: 该点的海森矩阵
    # Central differences are exact here, since no weight appears beyond its square.
    value: "numerical_hessian(lambda w: (y - w[0] * w[1]) ** 2 + lam * w @ w, np.zeros(2), 1)"
    how:
      en: The diagonal holds $2 w_2^2{% if lam %} + {{ 2 * lam }}{% endif %}$ and $2 w_1^2{% if lam %} + {{ 2 * lam }}{% endif %}$, and the mixed derivative is $4 w_1 w_2 - {{ 2 * y }}$. Put in zeros.
      zh: 对角元素是 $2 w_2^2{% if lam %} + {{ 2 * lam }}{% endif %}$ 和 $2 w_1^2{% if lam %} + {{ 2 * lam }}{% endif %}$，混合偏导数是 $4 w_1 w_2 - {{ 2 * y }}$。代入零即可。
  eigenvalues:
    ask:
      en: its eigenvalues, the lower first
      zh: 它的特征值，较小的在前
    value: np.linalg.eigvalsh(H).round(9) + 0
    how:
      en: Solve $({{ 2 * lam }} - \lambda)^2 - {{ 2 * y }}^2 = 0$, so $\lambda = {{ 2 * lam }} \pm {{ 2 * y }}$.
      zh: 解 $({{ 2 * lam }} - \lambda)^2 - {{ 2 * y }}^2 = 0$，得 $\lambda = {{ 2 * lam }} \pm {{ 2 * y }}$。
  verdict:
    ask:
      en: What do the eigenvalues alone say about the point?
      zh: 仅凭特征值，能对该点下什么结论？
    choice:
      minimum:
        text:
          en: It is a local minimum
          zh: 它是局部极小值点
        right: classify_critical_point(np.diag(eigenvalues), 0) == 'minimum'
        why:
          en: That needs a positive definite Hessian, with every eigenvalue positive.
          zh: 这要求海森矩阵正定，即所有特征值都为正。
      maximum:
        text:
          en: It is a local maximum
          zh: 它是局部极大值点
        right: classify_critical_point(np.diag(eigenvalues), 0) == 'maximum'
        why:
          en: That needs a negative definite Hessian, with every eigenvalue negative.
          zh: 这要求海森矩阵负定，即所有特征值都为负。
      saddle:
        text:
          en: It is a saddle point
          zh: 它是鞍点
        right: classify_critical_point(np.diag(eigenvalues), 0) == 'saddle'
        why:
          en: That needs one positive and one negative eigenvalue.
          zh: 这要求特征值一正一负。
      undecided:
        text:
          en: They cannot decide
          zh: 无法判定
        right: classify_critical_point(np.diag(eigenvalues), 0) == 'undecided'
        why:
          en: That happens only when an eigenvalue is zero.
          zh: 只有存在零特征值时才会这样。
hints:
  - en: Multiply out the square, differentiate twice, and only then put in zeros.
    zh: 先把平方展开，求两次导数，最后再代入零。
  - en: The term $-{{ 2 * y }} w_1 w_2$ gives the entries off the diagonal. The term $w_1^2 w_2^2$ gives nothing at the origin.
    zh: $-{{ 2 * y }} w_1 w_2$ 这一项给出非对角元素；$w_1^2 w_2^2$ 在原点没有贡献。
  - en: A matrix with $a$ on the diagonal and $b$ off it has the eigenvalues $a + b$ and $a - b$.
    zh: 对角元素为 $a$、非对角元素为 $b$ 的二阶矩阵，特征值是 $a + b$ 和 $a - b$。
mistakes:
  no-mixed-derivative:
    H: 2 * lam * np.eye(2)
    when: lam > 0
    say:
      en: The mixed derivative is not zero at the origin. Multiply out the square and look at the $w_1 w_2$ term.
      zh: 混合偏导数在原点不为零。把平方展开，看看 $w_1 w_2$ 那一项。
  mixed-sign:
    H: "[[2 * lam, 2 * y], [2 * y, 2 * lam]]"
    say:
      en: The mixed derivative has the wrong sign. The $w_1 w_2$ term of the square is negative.
      zh: 混合偏导数的符号错了。平方展开后，$w_1 w_2$ 项的系数是负的。
  mixed-halved:
    H: "[[2 * lam, -y], [-y, 2 * lam]]"
    when: lam > 0
    say:
      en: The mixed derivative is half of what it should be. Multiplying out the square gives the term $-{{ 2 * y }} w_1 w_2$.
      zh: 混合偏导数只有正确值的一半。平方展开后，交叉项是 $-{{ 2 * y }} w_1 w_2$。
  no-factor-two:
    H: "[[lam, -y], [-y, lam]]"
    say:
      en: Every entry is half of what it should be. Differentiating a square gives a factor of 2.
      zh: 每个元素都只有正确值的一半。对平方求导会产生因子 2。
  penalty-left-out:
    H: "[[0, -2 * y], [-2 * y, 0]]"
    when: lam > 0
    say:
      en: You left out the second term of the loss. Its slope is zero at the origin, but its curvature is not.
      zh: 你漏掉了损失的第二项。它在原点的斜率为零，但曲率不为零。
  diagonal-as-eigenvalues:
    eigenvalues: np.sort(np.diag(H))
    say:
      en: Those are the diagonal entries. The entries off the diagonal move the eigenvalues apart.
      zh: 这些是对角元素。非对角元素会使两个特征值分开。
