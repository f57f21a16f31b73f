"""Arrays of 4 × 4 matrices, and the change between Blender's axes and glTF's."""

import numpy as np

from .common import Array

# From Blender's world, with z up, to glTF's, with y up.
Y_UP: Array = np.array([[1.0, 0, 0, 0], [0, 0, 1, 0], [0, -1, 0, 0], [0, 0, 0, 1]])


def rigid(matrices: Array) -> Array:
    """Without scale or shear. The y axis, along which a bone lies, keeps its direction."""
    y = _unit(matrices[..., :3, 1])
    z = _unit(np.cross(matrices[..., :3, 0], y))
    result = matrices.copy()
    result[..., :3, :3] = np.stack([np.cross(y, z), y, z], axis=-1)
    # A bone that is scaled to nothing has no axes.
    result[np.linalg.norm(z, axis=-1) < 0.5, :3, :3] = np.eye(3)
    return result


def _unit(vectors: Array) -> Array:
    scaled: Array = vectors / np.maximum(np.linalg.norm(vectors, axis=-1, keepdims=True), 1e-30)
    return scaled


def inverse(matrices: Array) -> Array:
    return np.linalg.inv(matrices).astype(np.float64)


def at_times(frames: Array, times: Array) -> Array:
    """Interpolates linearly along the first axis, and holds its ends."""
    times = times.clip(0, len(frames) - 1)
    before = times.astype(int)
    share = (times - before).reshape(-1, *[1] * (frames.ndim - 1))
    between: Array = (1 - share) * frames[before] + share * frames[np.minimum(before + 1, len(frames) - 1)]
    return between
