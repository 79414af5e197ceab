"""Type aliases for NumPy arrays and for the encoders that return them."""

from collections.abc import Callable, Sequence

import numpy as np
from numpy.typing import NDArray

IntArray = NDArray[np.int64]
FloatArray = NDArray[np.float64]

# Returns one unit vector per text, or a zero vector for an empty text.
Encode = Callable[[Sequence[str]], FloatArray]
# Returns one matrix per text, with one unit vector per token.
EncodeTokens = Callable[[Sequence[str]], list[FloatArray]]
