title:
  en: The same rent for every flat
  zh: 每套房子的租金都一样
order: 40
prompt:
  en: |
    `fit_rents` fits `x @ w + b` to rents, by gradient descent on the mean squared error, from zero weights. `x` has
    one flat per row, and `y` is a column of their rents, as cut from a table. It returns the vector `w`, the number
    `b` and the loss before each step.

    The program has one fault. Find it and fix it.
  zh: |
    `fit_rents` 从全零权重出发，用梯度下降最小化均方误差，以 `x @ w + b` 拟合租金。`x` 每行是一套房子，`y` 是从表格里切出来的一列租金。它返回向量 `w`、数 `b` 和每一步之前的损失。

    程序里有一处错误。请找出并修好它。
starter:
  code: |
    def fit_rents(
        x: np.ndarray, y: np.ndarray, lr: float, steps: int
    ) -> tuple[np.ndarray, float, np.ndarray]:
        w = np.zeros(x.shape[1])
        b = 0.0
        losses = []
        for _ in range(steps):
            predicted = x @ w + b
            error = predicted - y
            losses.append(np.mean(error**2))
            dw = np.array([2 * np.mean(error * feature) for feature in x.T])
            db = 2 * np.mean(error)
            w = w - lr * dw
            b = b - lr * db
        return w, b, np.array(losses)
example:
  steps:
    losses: |
      rng = np.random.default_rng(0)
      x = rng.normal(size=(40, 2))
      y = 3 + x @ [[2], [-1]] + 0.3 * rng.normal(size=(40, 1))
      w, b, losses = fit_rents(x, y, lr=0.1, steps=31)
      losses
figure:
  x: np.arange(len(reference.losses))
  x_label:
    en: step
    zh: 步数
  y_label:
    en: loss
    zh: 损失
  curves:
    - label:
        en: now
        zh: 现在
      y: starter.losses
    - label:
        en: fixed
        zh: 修好后
      y: reference.losses
  describe:
    en: The loss falls at first and then stays high. The trained model predicts nearly the same rent for every flat.
    zh: 损失起初下降，随后停在高处。训练好的模型对每套房子预测的租金几乎相同。
cases:
  a few flats:
    call: fit_rents(normal(7, 2), 3 + normal(7, 1), pick(0.1, 0.2), 6)
    draws: 4
    edges:
      - fit_rents(normal(3, 3), 3 + normal(3, 1), 0.1, 4)
partial: {most: 0.7, near: 0.75}
hints:
  - en: Try a tiny batch. The model can fit one flat exactly. Can it fit two?
    zh: 试一个很小的批量。模型能精确拟合一套房子。两套呢？
  - en: Write down the shape that you expect of `predicted`, `y` and `error`. Then print them.
    zh: 先写下你预期的 `predicted`、`y` 和 `error` 的形状，再把它们打印出来。
  - en: There should be one error for each flat. Make the two sides of the subtraction vectors of the same shape.
    zh: 每套房子应该只有一个误差。请让减号两边成为形状相同的向量。
mistakes:
  every-pair:
    error: predicted - y
    say:
      en: Your model learns only the average rent. Count how many errors go into the loss.
      zh: 你的模型只学到了平均租金。数一数损失里一共有多少个误差。
  still-in-the-gradient:
    error: predicted[:, None] - y
    say:
      en: Your loss is right now, but `error * feature` multiplies a column by a vector, and so makes a square.
      zh: 损失现在对了，但 `error * feature` 是一列乘以一个向量，结果成了方阵。
  first-rent-only:
    error: predicted - y[0]
    say:
      en: You compare every prediction with the first rent. `y[0]` is a row, and you need the column.
      zh: 你把每个预测都和第一个租金比较了。`y[0]` 是一行，而你需要的是一列。
also_right:
  flattened:
    error: predicted - y.ravel()
  all-columns:
    error: predicted[:, None] - y
    dw: 2 * (x.T @ error).ravel() / len(x)
