title:
  en: Squared error as a loss object
  zh: 把均方误差写成损失对象
order: 30
defines: [MeanSquaredError]
prompt:
  en: |
    `forward(pred, y)` returns the mean of $(\text{pred} - y)^2$ over all entries. Both arrays have the same shape.

    `backward()` returns the gradient of the latest loss with respect to `pred`. It takes no gradient in, since the backward pass starts here.
  zh: |
    `forward(pred, y)` 返回 $(\text{pred} - y)^2$ 在所有元素上的平均值。两个数组形状相同。

    `backward()` 返回最近一次损失对 `pred` 的梯度。反向传播从这里开始，所以它不接收梯度。
forbid: [any mse_loss, any mean_squared_error, autodiff]
cases:
  two batches:
    given:
      pred: normal(3, 5)
      y: normal(3, 5)
    steps:
      _loss: MeanSquaredError()
      value: _loss.forward(pred, y)
      grad: _loss.backward()
      next_grad: _loss.forward(y[:2], pred[:2]); _loss.backward()
    edges:
      - {pred: 'normal(4, 1)', y: 'normal(4, 1)'}
partial: {most: 0.7, near: 0.75}
hints:
  - en: Save what `backward` will need on `self`.
    zh: 把 `backward` 要用的东西保存在 `self` 上。
  - en: The slope of a square is twice the error. The mean then divides by the number of entries.
    zh: 平方的斜率是误差的两倍。取平均时还要除以元素个数。
  - en: With `error = pred - y`, the gradient is `2 * error / error.size`.
    zh: 令 `error = pred - y`，梯度就是 `2 * error / error.size`。
mistakes:
  divided-by-rows:
    count: len(self.error)
    say:
      en: Your gradient divides by the number of rows. The mean is over all entries.
      zh: 你的梯度除以了行数。平均是对所有元素取的。
  not-divided:
    count: "1"
    say:
      en: Your gradient is that of the sum. Divide by the number of entries.
      zh: 你求的是总和的梯度。还要除以元素个数。
  no-factor-two:
    backward.return: self.error / count
    say:
      en: Your gradient is half its right size. The slope of a square has a factor of 2.
      zh: 你的梯度只有正确值的一半。平方的导数有一个因子 2。
  halved:
    forward.return: (self.error**2).mean() / 2
    backward.return: self.error / count
    credit: 0.75
    say:
      en: Your loss and its gradient are those with a factor of ½, which some books use. This problem has none.
      zh: 你的损失及其梯度带有系数 ½，有些书是这样写的。本题没有这个系数。
  wrong-sign:
    forward.self.error: y - pred
    say:
      en: Your gradient has the wrong sign. Use `pred - y`.
      zh: 你的梯度符号反了。请用 `pred - y`。
