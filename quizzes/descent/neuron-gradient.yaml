title: The chain rule through one neuron
order: 50
symbols: {x: any, y: [0, 1], y_hat: [0.05, 0.95]}
given:
  scale: integer(2, 16)
prompt: |
  A neuron computes $z = wx + b$ and $\hat{y} = \sigma(z)$. This sample's loss has the weight
  {{ scale }}: $L = -{{ scale }}[y \ln \hat{y} + (1 - y) \ln(1 - \hat{y})]$. Write $\hat{y}$ as y_hat.
steps:
  _loss:
    formula: -scale * (y * log(y_hat) + (1 - y) * log(1 - y_hat))
  dL_dyhat:
    ask: $\partial L / \partial \hat{y}$
    formula: diff(_loss, y_hat)
  dL_dz:
    ask: $\partial L / \partial z$
    formula: factor(dL_dyhat * y_hat * (1 - y_hat))
    how: Multiply by the sigmoid's slope, $\hat{y}(1 - \hat{y})$. The denominators cancel.
  dL_dw:
    ask: $\partial L / \partial w$
    formula: dL_dz * x
    how: $\partial z / \partial w = x$.
hints:
  - Go back one link at a time, from $L$ to $\hat{y}$ to $z$ to $w$.
  - The derivative of $\ln(1 - \hat{y})$ has a minus sign, and the sigmoid's slope is $\hat{y}(1 - \hat{y})$.
  - Without the weight {{ scale }}, $\partial L / \partial z$ would be $\hat{y} - y$.
mistakes:
  inner-sign-lost:
    dL_dyhat: -scale * (y / y_hat + (1 - y) / (1 - y_hat))
    say: The derivative of $\ln(1 - \hat{y})$ is $-1 / (1 - \hat{y})$. You lost that minus sign.
  slope-twice:
    dL_dz: scale * (y_hat - y) * y_hat * (1 - y_hat)
    say: The sigmoid's slope has already cancelled in $\hat{y} - y$. You multiplied by it again.
  input-left-out:
    dL_dw: dL_dz
    say: That is the gradient for the bias. For the weight, multiply by the input.
