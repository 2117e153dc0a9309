title:
  en: The descent loop
  zh: 梯度下降的循环
order: 25
prompt:
  en: |
    Start at the vector `w` and take `steps` steps of plain gradient descent at the learning
    rate `lr`. Calling `gradient(w)` gives the gradient at any point `w`.

    Return every point visited, in order, beginning with the start. That is `steps + 1` vectors,
    as a list or as the rows of a matrix. `steps` is at least 1.
  zh: |
    从向量 `w` 出发，以学习率 `lr` 做 `steps` 步普通的梯度下降。调用 `gradient(w)` 可得到任意一点 `w` 处的梯度。

    按顺序返回经过的每个点，第一个是起点。共 `steps + 1` 个向量，可以放在列表里，也可以作为矩阵的各行。`steps` 至少为 1。
example: "descent_path(function('lambda w: 2 * (w - 3)'), [0], 0.1, 2)"
cases:
  one step: "descent_path(function('lambda w: 2 * (w - t)', t=uniform(3, 5, 3)), normal(3), uniform(0.15, 0.4), 1)"
  a stretched bowl: "descent_path(function('lambda w: a * w', a=uniform(1, 3, 2)), uniform(1, 4, 2), uniform(0.12, 0.25), integer(3, 6))"
  coupled weights: "descent_path(function('lambda w: w + np.tanh(w[::-1]) - t', t=normal(2)), normal(2), uniform(0.15, 0.4), integer(3, 6))"
  a rate that diverges: "descent_path(function('lambda w: 2 * w'), uniform(1, 3, 1), uniform(1.05, 1.2), integer(3, 5))"
tolerance: {relative: 1e-4, absolute: 1e-5}
hints:
  - en: Begin a list with the start, and add one point after each step.
    zh: 先把起点放进列表，之后每走一步就添加一个点。
  - en: The gradient changes as you move, so call `gradient` inside the loop.
    zh: 位置变了，梯度也会变，所以要在循环里调用 `gradient`。
  - en: Write `w = w - lr * gradient(w)`, then append `w`. With `-=` you would change the points already in the list.
    zh: 写 `w = w - lr * gradient(w)`，再把 `w` 加入列表。如果用 `-=`，列表里已有的点也会被改掉。
mistakes:
  stale-gradient:
    grad: gradient(path[0])
    say:
      en: Every step uses the gradient at the start. Take a new one at each point.
      zh: 每一步用的都是起点处的梯度。每到一个新的点都要重新求梯度。
  uphill:
    w: w + lr * grad
    say:
      en: You add the gradient, which climbs the loss. Subtract it.
      zh: 你加上了梯度，这会让损失上升。应该减去它。
  no-learning-rate:
    lr: "1"
    say:
      en: You step by the whole gradient. Multiply it by `lr` first.
      zh: 你按整个梯度走了一步。要先把它乘以 `lr`。
  start-left-out:
    return: np.array(path[1:])
    say:
      en: Your path leaves out the start, which should be its first point.
      zh: 你的路径漏掉了起点，它应该是第一个点。
  one-step-short:
    return: np.array(path[:-1])
    say:
      en: Your path lacks its last point. It needs the start and then `steps` more.
      zh: 你的路径少了最后一个点。起点之后还应有 `steps` 个点。
  one-step-too-many:
    steps: steps + 1
    say:
      en: You take one step too many. The start is a point but not a step.
      zh: 你多走了一步。起点算一个点，但不算一步。
  last-point-only:
    return: w
    say:
      en: You return only the last point. Return the whole path.
      zh: 你只返回了最后一个点。应返回整条路径。
  same-array-stored:
    return: np.array([w] * len(path))
    or:
      - return: np.array([path[0]] + [w] * steps)
    say:
      en: Your path repeats the final point. That happens when `w -= …` changes an array that is already in the list, so store copies.
      zh: 你的路径在重复终点。`w -= …` 改动了已放进列表的数组时就会这样，所以要保存副本。
  never-moves-on:
    return: np.array([path[0]] + [path[1]] * steps)
    say:
      en: Every step lands on the same point. Each should begin where the last one ended.
      zh: 每一步都落在同一个点上。每一步都应从上一步的终点出发。
also_right:
  copies-in-place:
    code: |
      def descent_path(gradient, w, lr, steps):
          path = [w.tolist()]
          while len(path) <= steps:
              w -= lr * gradient(w)
              path.append(w.tolist())
          return path
  single-precision:
    w: np.float32(w) - np.float32(lr * grad)
