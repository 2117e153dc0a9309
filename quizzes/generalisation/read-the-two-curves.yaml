title:
  en: Reading training and validation curves
  zh: 解读训练曲线和验证曲线
order: 45
given:
  kind: pick('under', 'over', 'early', 'good')
  accuracy: pick(0, 1)
  goal: integer(4, 8)
  drop: integer(38, 48)
prompt:
  en: |
    The best known models for this task reach a validation {% if accuracy %}accuracy of about
    {{ 100 - goal }}%{% else %}error of about {{ goal }}%{% endif %}. Your network gives these curves.
  zh: |
    在这个任务上，已知最好的模型的验证{% if accuracy %}准确率约为 {{ 100 - goal }}%{% else %}错误率约为 {{ goal }}%{% endif %}。你的网络给出了下面的曲线。
figure:
  x: np.arange(1, 62)
  x_label:
    en: epoch
    zh: 轮
  y_label:
    en: '{% if accuracy %}accuracy{% else %}error{% endif %} (%)'
    zh: '{% if accuracy %}准确率{% else %}错误率{% endif %}（%）'
  curves:
    - label:
        en: training
        zh: 训练
      y: |
        error = {'under': goal + 20 + drop * exp(-x / 6), 'over': 0.5 + drop * exp(-x / 9), 'early': drop * (1.3 - x / 80), 'good': goal - 1 + drop * exp(-x / 6)}[kind]
        (100 - error if accuracy else error).round(1)
    - label:
        en: validation
        zh: 验证
      y: |
        error = {'under': goal + 21 + drop * exp(-x / 6), 'over': goal + x / 3 + drop * exp(-x / 9), 'early': 1 + drop * (1.3 - x / 80), 'good': goal + drop * exp(-x / 6)}[kind]
        (100 - error if accuracy else error).round(1)
  describe:
    en: The training and validation curves over 61 epochs.
    zh: 61 轮中的训练曲线和验证曲线。
steps:
  state:
    ask:
      en: What best describes the network at the last epoch?
      zh: 哪一项最符合网络在最后一轮的状态？
    choice:
      under:
        text:
          en: It has settled, and it underfits
          zh: 已经稳定，但欠拟合
        right: kind == 'under'
        why:
          en: Then both curves would level off, close together and far short of the best known.
          zh: 那样的话，两条曲线都会变平，彼此接近，且远不及已知的最好水平。
      over:
        text:
          en: It is overfitting the training set
          zh: 正在对训练集过拟合
        right: kind == 'over'
        why:
          en: Then validation would fall well behind training.
          zh: 那样的话，验证表现会明显落后于训练表现。
      early:
        text:
          en: It has not finished learning
          zh: 还没有学完
        right: kind == 'early'
        why:
          en: Then both curves would still be improving at the end.
          zh: 那样的话，两条曲线到最后都还在改善。
      good:
        text:
          en: It has settled, and it fits well
          zh: 已经稳定，且拟合良好
        right: kind == 'good'
        why:
          en: Then both curves would level off near the best known.
          zh: 那样的话，两条曲线都会在已知的最好水平附近变平。
  action:
    ask:
      en: What should you try first?
      zh: 你应该首先尝试什么？
    choice:
      grow:
        text:
          en: Use a larger network
          zh: 换用更大的网络
        right: "'under' in state"
        why:
          en: That is for a training result that has levelled off and is still poor.
          zh: 这适用于训练表现已经变平却仍然很差的情形。
      restrain:
        text:
          en: Regularise, or stop earlier
          zh: 加正则化，或更早停止
        right: "'over' in state"
        why:
          en: That is for a wide gap between the curves.
          zh: 这适用于两条曲线差距很大的情形。
      wait:
        text:
          en: Train for more epochs
          zh: 再多训练几轮
        right: "'early' in state"
        why:
          en: That helps only while validation is still improving.
          zh: 只有验证表现仍在改善时，这才有用。
      finish:
        text:
          en: Keep it, and test it once
          zh: 保留它，并做一次测试
        right: "'good' in state"
        why:
          en: Save the test set until the validation result is good.
          zh: 验证结果足够好之前，先不要动用测试集。
hints:
  - en: Read the vertical axis first. Is higher better, or lower?
    zh: 先看纵轴：是越高越好，还是越低越好？
  - en: Is validation still improving at the end? Is there a wide gap between the curves?
    zh: 到最后验证表现还在改善吗？两条曲线的差距大吗？
  - en: If both curves are flat and close together, compare their level with the best known.
    zh: 如果两条曲线都已变平且彼此接近，就把它们的水平与已知的最好水平比较。
