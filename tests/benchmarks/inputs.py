"""Seeded point sets for the benchmarks."""

import numpy as np
from numpy.typing import NDArray

type Array = NDArray[np.float64]

KINDS = ("gaussian", "sphere", "cube", "heavy-tails", "sorted", "duplicates")


def make(kind: str, size: int, dimension: int) -> Array:
    random = np.random.default_rng(size + dimension)
    points = random.standard_normal((size, dimension))
    match kind:
        case "sphere":
            points /= np.linalg.norm(points, axis=1, keepdims=True)
        case "cube":
            points = random.random((size, dimension))
        case "heavy-tails":
            points /= np.abs(random.standard_normal((size, 1)))
        case "sorted":
            points = points[np.argsort(points[:, 0])]
        case "duplicates":
            points = points[random.integers(1000, size=size)]
        case "ten-rows":
            points = points[random.integers(10, size=size)]
        case "flags":
            points[:, ::2] = points[:, ::2] > 1
        case "one-hot":
            points[:, -6:] = np.eye(6)[random.integers(6, size=size)]
        case "cylinder" | "cone":
            points = turned_part(size, top_radius=1 if kind == "cylinder" else 0)
    return points


def turned_part(size: int, top_radius: float) -> Array:
    """Two rims, slanted and away from the origin, so that no face is exactly flat."""
    angles = np.linspace(0, 2 * np.pi, size // 2, endpoint=False)
    rim = np.column_stack([np.cos(angles), np.sin(angles), np.zeros_like(angles)])
    points = np.vstack([rim, top_radius * rim + [0, 0, 2]])
    return np.asarray(points @ np.array([[2, -2, 1], [2, 1, -2], [1, 2, 2]]) / 3 + [100, 200, 30])
