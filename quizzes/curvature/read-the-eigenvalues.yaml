title:
  en: Reading eigenvalues
  zh: 解读特征值
order: 40
given:
  signs: shuffled([[1, 1, 1], [-1, -1, -1], [1, 1, -1], [1, 0, -1], pick([1, 1, 0], [0, -1, -1])])
  spectra: "[shuffled(row * integer(1, 9, 3)) for row in signs]"
  ups: (spectra > 0).sum(axis=1)
  downs: (spectra < 0).sum(axis=1)
prompt:
  en: |
    A loss has three weights. Its gradient is zero at five points, and each list below holds the
    Hessian's eigenvalues at one of them.
  zh: |
    某损失函数有三个权重，它在五个点处梯度为零。下面每个列表是其中一个点处海森矩阵的特征值。
steps:
  kinds:
    ask:
      en: What does the Hessian say about each point?
      zh: 根据海森矩阵，各点分别属于哪一类？
    groups:
      minimum:
        en: a local minimum
        zh: 局部极小值点
      maximum:
        en: a local maximum
        zh: 局部极大值点
      saddle:
        en: a saddle
        zh: 鞍点
      undecided:
        en: it cannot decide
        zh: 无法判定
    items:
      first:
        text: "{{ spectra[0] }}"
        group: classify_critical_point(np.diag(spectra[0]), 0)
        why:
          en: It curves up in {{ ups[0] }} of the three directions, and down in {{ downs[0] }}.{% if 0 in spectra[0] %} The zero matters only if the other two share a sign, and then higher-order terms decide.{% endif %}
          zh: 三个方向中有 {{ ups[0] }} 个向上弯曲，{{ downs[0] }} 个向下弯曲。{% if 0 in spectra[0] %}只有另外两个特征值同号时，零特征值才有影响，此时要由更高阶的项来决定。{% endif %}
      second:
        text: "{{ spectra[1] }}"
        group: classify_critical_point(np.diag(spectra[1]), 0)
        why:
          en: It curves up in {{ ups[1] }} of the three directions, and down in {{ downs[1] }}.{% if 0 in spectra[1] %} The zero matters only if the other two share a sign, and then higher-order terms decide.{% endif %}
          zh: 三个方向中有 {{ ups[1] }} 个向上弯曲，{{ downs[1] }} 个向下弯曲。{% if 0 in spectra[1] %}只有另外两个特征值同号时，零特征值才有影响，此时要由更高阶的项来决定。{% endif %}
      third:
        text: "{{ spectra[2] }}"
        group: classify_critical_point(np.diag(spectra[2]), 0)
        why:
          en: It curves up in {{ ups[2] }} of the three directions, and down in {{ downs[2] }}.{% if 0 in spectra[2] %} The zero matters only if the other two share a sign, and then higher-order terms decide.{% endif %}
          zh: 三个方向中有 {{ ups[2] }} 个向上弯曲，{{ downs[2] }} 个向下弯曲。{% if 0 in spectra[2] %}只有另外两个特征值同号时，零特征值才有影响，此时要由更高阶的项来决定。{% endif %}
      fourth:
        text: "{{ spectra[3] }}"
        group: classify_critical_point(np.diag(spectra[3]), 0)
        why:
          en: It curves up in {{ ups[3] }} of the three directions, and down in {{ downs[3] }}.{% if 0 in spectra[3] %} The zero matters only if the other two share a sign, and then higher-order terms decide.{% endif %}
          zh: 三个方向中有 {{ ups[3] }} 个向上弯曲，{{ downs[3] }} 个向下弯曲。{% if 0 in spectra[3] %}只有另外两个特征值同号时，零特征值才有影响，此时要由更高阶的项来决定。{% endif %}
      fifth:
        text: "{{ spectra[4] }}"
        group: classify_critical_point(np.diag(spectra[4]), 0)
        why:
          en: It curves up in {{ ups[4] }} of the three directions, and down in {{ downs[4] }}.{% if 0 in spectra[4] %} The zero matters only if the other two share a sign, and then higher-order terms decide.{% endif %}
          zh: 三个方向中有 {{ ups[4] }} 个向上弯曲，{{ downs[4] }} 个向下弯曲。{% if 0 in spectra[4] %}只有另外两个特征值同号时，零特征值才有影响，此时要由更高阶的项来决定。{% endif %}
  slope:
    ask:
      en: At a sixth point the Hessian is positive definite (its eigenvalues are all positive), but the gradient is not zero. What is that point?
      zh: 在第六个点处，海森矩阵正定（特征值全为正），但梯度不为零。这个点是什么？
    choice:
      ordinary:
        text:
          en: Not a critical point at all
          zh: 根本不是临界点
        right: true
      minimum:
        text:
          en: A local minimum of the loss
          zh: 损失的局部极小值点
        why:
          en: A small step against the gradient still lowers the loss.
          zh: 沿负梯度方向走一小步，损失仍会下降。
      saddle:
        text:
          en: A saddle point of the loss
          zh: 损失的鞍点
        why:
          en: A saddle has a zero gradient.
          zh: 鞍点的梯度为零。
hints:
  - en: Each eigenvalue is the curvature in one direction. Only the signs matter.
    zh: 每个特征值是某个方向上的曲率。只有符号起作用。
  - en: One direction up and one direction down already make a saddle.
    zh: 只要有一个方向向上、一个方向向下，就已经是鞍点。
  - en: If there is a zero and the others share a sign, terms beyond the second order decide.
    zh: 如果有零而其余特征值同号，就要由更高阶的项来决定。
