"""The same work in NumPy, SciPy and PyTorch, in doubles, on every core. Each function lists its contenders."""

import os
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import torch
from inputs import Array
from scipy.optimize import linprog, nnls
from threadpoolctl import ThreadpoolController

type Contenders[T] = dict[str, Callable[[], T]]

THREADS = len(os.sched_getaffinity(0))
POOLS = ThreadpoolController()


def on_all_cores[T](work: Callable[[int], T], items: Iterable[int]) -> list[T]:
    """NumPy's `partition` and `max` use one core, so blocks run side by side, each with a one-thread BLAS."""
    # OpenMP keeps its limit for each thread.
    with POOLS.limit(limits=1), ThreadPoolExecutor(THREADS, initializer=lambda: POOLS.limit(limits=1)) as pool:
        return list(pool.map(work, items))


def offsets(points: Array, normals: Array, depth: int) -> Contenders[Array]:
    size, dimension = points.shape
    # Few directions keep their projections in cache; many spare reading wide points again and again.
    block = int(np.clip(2 * dimension, 4, 128)) if size < 200_000 else 4
    starts = range(0, len(normals), block)

    def with_numpy() -> Array:
        columns = np.ascontiguousarray(points.T) if dimension <= 16 else points.T

        def select(first: int) -> Array:
            along = normals[first : first + block] @ columns
            if depth == 1:
                return np.asarray(along.max(axis=1))
            along.partition(size - depth, axis=1)
            return along[:, size - depth].copy()

        return np.concatenate(on_all_cores(select, starts))

    def with_torch() -> Array:
        columns = torch.from_numpy(points).T.contiguous()

        def select(first: int) -> torch.Tensor:
            along = torch.from_numpy(normals[first : first + block]) @ columns
            return along.amax(1) if depth == 1 else along.topk(depth, sorted=False).values.amin(1)

        return torch.cat([select(first) for first in starts]).numpy()

    # PyTorch's selection is many times slower than NumPy's once it keeps more than a few values.
    return {"NumPy": with_numpy} | ({"PyTorch": with_torch} if depth <= size // 100 else {})


def scores(points: Array, normals: Array, bounds: Array, center: Array) -> Contenders[Array]:
    polar = normals / (bounds - normals @ center)[:, None]
    block = 128 if len(normals) > 2000 else 512

    def with_numpy() -> Array:
        def greatest(first: int) -> Array:
            some = points[first : first + 16 * block] - center
            parts = [(some[at : at + block] @ polar.T).max(axis=1) for at in range(0, len(some), block)]
            return np.concatenate(parts)

        return np.asarray(np.concatenate(on_all_cores(greatest, range(0, len(points), 16 * block))).clip(0))

    def with_torch() -> Array:
        columns = torch.from_numpy(polar).T.contiguous()
        parts = torch.split(torch.from_numpy(points) - torch.from_numpy(center), THREADS * block)
        return torch.cat([(part @ columns).amax(1) for part in parts]).clamp_min(0).numpy()

    return {"NumPy": with_numpy, "PyTorch": with_torch}


def bounded(normals: Array) -> Contenders[bool]:
    """The half-spaces enclose a polytope when weights of at least 1 combine their normals to zero."""
    return {"SciPy": lambda: bool(nnls(normals.T, -normals.sum(axis=0), maxiter=30 * len(normals))[1] < 1e-7)}


def barycenter(normals: Array, bounds: Array, objectives: Array) -> Contenders[Array]:
    def vertex(row: int) -> Array:
        return np.asarray(linprog(-objectives[row], A_ub=normals, b_ub=bounds, bounds=(None, None)).x)

    return {"SciPy": lambda: np.mean(on_all_cores(vertex, range(len(objectives))), axis=0)}
