class Sequential:
    def __init__(self, layers):
        self.layers = layers

    def forward(self, x):
        for layer in self.layers:
            x = layer.forward(x)
        return x

    def backward(self, dout):
        backwards = self.layers[::-1]
        for layer in backwards:
            dout = layer.backward(dout)
        return dout
