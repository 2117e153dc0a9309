title:
  en: Train your first model
  zh: 训练你的第一个模型
order: 17
prompt:
  en: |
    Fit the line $\hat{y} = wx + b$ to the points in the vectors `x` and `y`. Start from $w = 0$ and $b = 0$,
    and take `steps` steps of gradient descent on the mean squared error, at the learning rate `lr`.

    Return `(w, b, history)`: the two final numbers, and a list or vector of the loss just before each step.

    You can reuse your earlier work, as in `from mse import mse`. When this passes, `grader lab first-fit`
    draws your model as it learns.
  zh: |
    用直线 $\hat{y} = wx + b$ 拟合向量 `x` 和 `y` 给出的点。从 $w = 0$、$b = 0$ 出发，以学习率 `lr` 对均方误差做 `steps` 步梯度下降。

    返回 `(w, b, history)`：最终的两个数，以及由每一步更新之前的损失组成的列表或向量。

    可以复用你前面写好的函数，例如 `from mse import mse`。通过之后，运行 `grader lab first-fit` 就能看到模型学习的过程。
forbid: [any polyfit, any lstsq, any LinearRegression, torch.optim, autodiff]
example: fit_line([1, 2], [3, 5], 0.1, 2)
cases:
  two steps: x = uniform(0.5, 2, 4); fit_line(x, uniform(1, 3) * x + uniform(1, 2, 4), uniform(0.05, 0.15), 2)
  a rising line: x = uniform(-1, 2, 9); fit_line(x, uniform(1, 3) * x - 2 + 0.3 * normal(9), uniform(0.05, 0.15), integer(5, 8))
  a falling line: x = uniform(-2, 1, 12); fit_line(x, 1 - uniform(1, 3) * x + 0.3 * normal(12), uniform(0.05, 0.15), integer(5, 8))
  a longer run: x = uniform(0, 2, 30); fit_line(x, uniform(2, 4) * x - 1 + 0.3 * normal(30), uniform(0.02, 0.05), integer(35, 50))
tolerance: {relative: 1e-4, absolute: 1e-5}
partial: {most: 0.7, near: 0.75}
hints:
  - en: 'Each pass through the loop does four things: predict, record the loss, find the two slopes, and step.'
    zh: 循环每执行一次要做四件事：预测、记录损失、求两个斜率、更新。
  - en: '`mse_gradient(y, pred)` gives one slope for each prediction. A prediction moves $x$ times as fast as $w$, and just as fast as $b$.'
    zh: '`mse_gradient(y, pred)` 给出损失对每个预测值的斜率。预测值的变化量是 $w$ 变化量的 $x$ 倍，而与 $b$ 的变化量相等。'
  - en: With `slopes = mse_gradient(y, w * x + b)`, take `lr * np.sum(slopes * x)` from `w`, and `lr * np.sum(slopes)` from `b`.
    zh: 令 `slopes = mse_gradient(y, w * x + b)`，再从 `w` 中减去 `lr * np.sum(slopes * x)`，从 `b` 中减去 `lr * np.sum(slopes)`。
mistakes:
  uphill:
    slopes: mse_gradient(pred, y)
    say:
      en: Your line moves away from the points. Subtract the gradient, and check the order in `mse_gradient(y, pred)`.
      zh: 你的直线离数据点越来越远。应当减去梯度，并检查 `mse_gradient(y, pred)` 的参数顺序。
  averaged-twice:
    slopes: mse_gradient(y, pred) / len(x)
    credit: 0.5
    say:
      en: You divide by the number of points twice. Slopes that are already divided, as those from `mse_gradient` are, only need adding up with `np.sum`.
      zh: 你除了两次点数。已经除过的斜率（例如 `mse_gradient` 给出的）只需用 `np.sum` 相加。
  summed:
    slopes: 2 * (pred - y)
    credit: 0.75
    say:
      en: Your steps are too large by the number of points. The loss is a mean, so its gradient divides by that number.
      zh: 你的步长多乘了一个点数。损失是平均值，所以梯度也要除以点数。
  no-factor-two:
    slopes: (pred - y) / len(x)
    credit: 0.75
    say:
      en: Your steps are half the right size. The slope of a squared error is twice the error.
      zh: 你的步长只有正确值的一半。误差平方的斜率是误差的两倍。
  input-left-out:
    dw: np.sum(slopes)
    say:
      en: '`w` gets the same gradient as `b`. For `w`, multiply each slope by its own `x` before you add them up.'
      zh: '`w` 得到的梯度和 `b` 的一样。求 `w` 的梯度时，要先把每个斜率乘以对应的 `x`，再相加。'
  bias-never-moves:
    db: "0"
    say:
      en: '`b` stays at 0, so your line cannot leave the origin. Give it a step too.'
      zh: '`b` 一直是 0，直线只能过原点。它也需要更新。'
  predicted-once:
    pred: np.zeros(len(x))
    say:
      en: Your loss never changes, because every step uses the first predictions. Predict again inside the loop.
      zh: 你的损失始终不变，因为每一步用的都是最初的预测值。要在循环里重新预测。
  one-step-only:
    steps: "1"
    say:
      en: You stop after one step. Is the `return` inside the loop?
      zh: 你只走了一步就停了。`return` 是不是写在循环里了？
  no-learning-rate:
    lr: "1"
    say:
      en: You step by the whole gradient. Multiply it by `lr` first.
      zh: 你按整个梯度迈了一步。请先乘以 `lr`。
  loss-after-the-step:
    history: np.array([*losses[1:], mse(y, w * x + b)])
    credit: 0.75
    say:
      en: You record the loss after each step. Record it before, so that the first belongs to $w = 0$ and $b = 0$.
      zh: 你记录的是每一步更新之后的损失。应在更新之前记录，这样第一个损失对应 $w = 0$、$b = 0$。
  one-loss-too-many:
    history: np.array([*losses, mse(y, w * x + b)])
    credit: 0.75
    say:
      en: Your history has an extra loss at the end. Keep one for each step, taken just before it.
      zh: 你的记录末尾多了一个损失。每一步只记一个，在更新之前记录。
  last-loss-only:
    history: losses[-1]
    say:
      en: You return only the last loss. Append each one to a list, and return the list.
      zh: 你只返回了最后一个损失。请把每个损失都加入列表，并返回整个列表。
  moved-in-turn:
    db: np.sum(mse_gradient(y, pred - lr * dw * x))
    credit: 0.5
    say:
      en: You find the slope for `b` after `w` has moved. Find both slopes first, and then move both.
      zh: 你在 `w` 更新之后才求 `b` 的斜率。应先求出两个斜率，再一起更新。
also_right:
  plain-numbers:
    code: |
      def fit_line(x, y, lr, steps):
          w, b, history = 0, 0, []
          for _ in range(steps):
              errors = w * x + b - y
              history.append(np.mean(errors ** 2))
              w -= lr * 2 * np.mean(errors * x)
              b -= lr * 2 * np.mean(errors)
          return w, b, history
