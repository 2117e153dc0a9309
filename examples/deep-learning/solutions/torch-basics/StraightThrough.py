import torch


class StraightThrough(torch.autograd.Function):
    @staticmethod
    def forward(ctx, x):
        ctx.save_for_backward(x)
        return torch.sign(x)

    @staticmethod
    def backward(ctx, dout):
        (x,) = ctx.saved_tensors
        inside = x.abs() <= 1
        return dout * inside
