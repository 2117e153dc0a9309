from grader.values import Array
from solutions.activations.softmax import softmax


def softmax_with_temperature(z: Array, temperature: float) -> Array:
    """The softmax of each row of logits, divided first by the temperature."""
    scaled = z / temperature
    return softmax(scaled)
