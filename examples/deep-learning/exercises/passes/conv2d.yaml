title: {en: A convolution, zh: 卷积}
order: 3
prompt:
  en: |
    `x` is one image of shape (C, H, W), and `kernels` has shape (F, C, KH, KW). Put `padding` zeros on each
    side of the image, and slide each kernel over it, unflipped, in steps of `stride`. Leave out a window that
    does not fit. Return shape (F, rows, columns).
  zh: |
    `x` 是一张形状为 (C, H, W) 的图像，`kernels` 的形状是 (F, C, KH, KW)。在图像每一侧补 `padding` 个 0，再让每个卷积核（不翻转）以步长 `stride` 在图像上滑动。放不下的窗口舍去。返回的形状是 (F, 行数, 列数)。
forbid: [scipy.signal, scipy.ndimage, torch]
example: conv2d([[[1, 2, 3], [4, 5, 6]]], [[[[1, 0], [0, 2]]]])
cases:
  plain: conv2d(normal(2, 3, 4), normal(3, 2, 2, 2))
  padded: conv2d(normal(2, 3, 3), normal(2, 2, 3, 2), padding=integer(1, 2))
  strided: conv2d(normal(3, 6, 7), normal(2, 3, 3, 2), stride=2, padding=1)
mistakes:
  flipped:
    kernels: kernels[:, :, ::-1, ::-1]
    credit: 0.6
    say:
      en: You flip the kernels, as signal processing does. A network's convolution does not.
      zh: 你像信号处理那样翻转了卷积核。神经网络里的卷积不翻转。
  stride-ignored:
    top: i
    left: j
    say:
      en: Your windows move one place at a time. Window `i` starts at `i * stride`.
      zh: 你的窗口每次只移动一格。第 `i` 个窗口应从 `i * stride` 开始。
  one-channel:
    window: padded[:, top:top + height, left:left + width] * np.eye(len(x))[-1][:, None, None]
    say:
      en: Only the last channel counts. Add up over the channels.
      zh: 只有最后一个通道起了作用。应对各通道求和。
