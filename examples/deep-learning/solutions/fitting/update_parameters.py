def update_parameters(params, grads, lr, *, weight_decay=0.0):
    for name in params:
        decay = weight_decay if name.startswith("W") else 0
        step = lr * (grads[name] + decay * params[name])
        params[name] -= step
