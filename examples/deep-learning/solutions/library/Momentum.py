class Momentum:
    def __init__(self, layers, lr, beta):
        self.layers, self.lr, self.beta = layers, lr, beta
        self.velocity = {}

    def step(self):
        for place, layer in enumerate(self.layers):
            for name, grad in layer.grads.items():
                key = (place, name)
                old = self.velocity.get(key, 0)
                new = self.beta * old + grad
                self.velocity[key] = new
                layer.params[name] -= self.lr * new
