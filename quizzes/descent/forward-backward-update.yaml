title:
  en: What happens in each pass
  zh: 每个阶段做什么
order: 95
prompt:
  en: |
    A two-layer network computes $z_1 = W_1 x + b_1$, $a_1 = \sigma(z_1)$ and $z_2 = W_2 a_1 + b_2$, and then a loss $L$
    from $z_2$. You train it for one step, by backpropagation and gradient descent.
  zh: |
    一个两层网络计算 $z_1 = W_1 x + b_1$、$a_1 = \sigma(z_1)$ 和 $z_2 = W_2 a_1 + b_2$，再由 $z_2$ 算出损失 $L$。你用反向传播和梯度下降把它训练一步。
steps:
  phases:
    ask:
      en: When does each of these happen?
      zh: 下列各项发生在哪个阶段？
    groups:
      forward:
        en: the forward pass
        zh: 前向传播
      backward:
        en: the backward pass
        zh: 反向传播
      update:
        en: the update
        zh: 参数更新
    items:
      activations:
        text:
          en: $a_1$ is computed and kept
          zh: 算出并保存 $a_1$
        group: forward
        why:
          en: Activations are found on the way to the output, and kept for later.
          zh: 激活值是在通往输出的途中算出的，并保存下来备用。
      gradient:
        text:
          en: $\partial L / \partial W_1$ is computed
          zh: 算出 $\partial L / \partial W_1$
        group: backward
        why:
          en: The forward pass computes no gradients, and the update only uses them.
          zh: 前向传播不计算梯度，参数更新只是使用梯度。
      carried:
        text:
          en: A gradient is multiplied by $W_2^T$
          zh: 把一个梯度乘以 $W_2^T$
        group: backward
        why:
          en: That product carries the gradient from one layer to the layer before.
          zh: 这个乘积把梯度从一层传到前一层。
      rate:
        text:
          en: The learning rate is used
          zh: 用到学习率
        group: update
        why:
          en: Neither the loss nor its gradient depends on the learning rate.
          zh: 损失及其梯度都与学习率无关。
      moved:
        text:
          en: $W_2$ changes
          zh: $W_2$ 发生改变
        group: update
        why:
          en: No weight moves until every gradient has been computed.
          zh: 所有梯度算完之前，任何权重都不改变。
  gradients:
    ask:
      en: In what order are these gradients found?
      zh: 这些梯度按什么顺序求出？
    ordering:
      z2: $\partial L / \partial z_2$
      a1:
        text: $\partial L / \partial a_1$
        why:
          en: The gradient reaches $a_1$ from $z_2$, through $W_2$.
          zh: 梯度是从 $z_2$ 经过 $W_2$ 传到 $a_1$ 的。
      z1:
        text: $\partial L / \partial z_1$
        why:
          en: The gradient reaches $z_1$ from $a_1$, through the sigmoid.
          zh: 梯度是从 $a_1$ 经过 sigmoid 传到 $z_1$ 的。
      W1:
        text: $\partial L / \partial W_1$
        why:
          en: The first layer's weights are furthest from the loss, so they come last.
          zh: 第一层的权重离损失最远，所以最后求出。
  early:
    ask:
      en: Suppose that you update $W_2$ as soon as its gradient is known, and then carry on backwards. What goes wrong?
      zh: 假如你一求出 $W_2$ 的梯度就更新它，然后才继续往回传，会出什么问题？
    choice:
      first:
        text:
          en: The gradient for $W_1$ is wrong
          zh: $W_1$ 的梯度算错
        right: true
      second:
        text:
          en: The gradient for $W_2$ is wrong
          zh: $W_2$ 的梯度算错
        why:
          en: That gradient was complete before the update. What is computed from $W_2$ afterwards?
          zh: 这个梯度在更新之前就算完了。之后还有什么要用 $W_2$ 来算？
      bias:
        text:
          en: The gradient for $b_2$ is wrong
          zh: $b_2$ 的梯度算错
        why:
          en: That gradient is $\partial L / \partial z_2$, which was found before $W_2$ changed.
          zh: 这个梯度就是 $\partial L / \partial z_2$，在 $W_2$ 改变之前已经求出。
      nothing:
        text:
          en: Every gradient is still right
          zh: 所有梯度仍然正确
        why:
          en: The gradient must go back through the same $W_2$ that the forward pass used.
          zh: 梯度往回传时，必须经过前向传播所用的那个 $W_2$。
hints:
  - en: One phase computes values, one computes gradients, and one changes parameters.
    zh: 一个阶段算数值，一个阶段算梯度，一个阶段改参数。
  - en: Gradients are found in the reverse of the order in which the values were computed.
    zh: 求梯度的顺序与计算数值的顺序正好相反。
  - en: $\partial L / \partial a_1 = W_2^T \, \partial L / \partial z_2$. Which gradients are built on it?
    zh: $\partial L / \partial a_1 = W_2^T \, \partial L / \partial z_2$。哪些梯度要以它为基础？
