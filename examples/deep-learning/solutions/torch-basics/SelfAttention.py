import math

import torch
from torch import nn


class SelfAttention(nn.Module):
    def __init__(self, width, head_width):
        super().__init__()
        self.query = nn.Linear(width, head_width, bias=False)
        self.key = nn.Linear(width, head_width, bias=False)
        self.value = nn.Linear(width, head_width, bias=False)

    def forward(self, x, causal=False):
        q, k, v = self.query(x), self.key(x), self.value(x)
        scale = math.sqrt(k.shape[-1])
        scores = q @ k.mT / scale
        if causal:
            future = torch.ones_like(scores).triu(1).bool()
            scores = scores.masked_fill(future, -math.inf)
        attention = scores.softmax(dim=-1)
        return attention @ v
