class Linear:
    def __init__(self, W, b):
        self.params = {"W": W, "b": b}
        self.grads = {}

    def forward(self, x):
        self.x = x
        return x @ self.params["W"] + self.params["b"]

    def backward(self, dout):
        dW = self.x.T @ dout
        db = dout.sum(axis=0)
        self.grads = {"W": dW, "b": db}
        return dout @ self.params["W"].T
