"""Times a whole `rpd outliers`, from its start to its written scores, beside Isolation Forest's fit and scores."""

import subprocess
import tempfile
from functools import partial
from pathlib import Path

import numpy as np
import peers
from compare import least_time
from inputs import Array
from sklearn.ensemble import IsolationForest

PRODUCT = Path(__file__).resolve().parents[2] / "build" / "bin" / "rpd"


def table(kind: str, size: int, dimension: int) -> Array:
    """Correlated columns. In a messy table every other one is skewed, and a hundredth of the rows has a slip."""
    random = np.random.default_rng(0)
    points: Array = random.normal(size=(size, dimension)) + random.normal(size=(size, 1))
    if kind != "Gaussian":
        points[:, ::2] = np.exp(0.7 * points[:, ::2])
        rows = random.choice(size, size // 100, replace=False)
        points[rows, random.integers(dimension, size=len(rows))] *= 1000
    if kind == "messy with gaps":
        points[random.random(points.shape) < 0.05] = np.nan
    return points


def forest(points: Array) -> None:
    IsolationForest(n_jobs=peers.THREADS, random_state=0).fit(points).score_samples(points)


def main() -> None:
    print(f"| table, on {peers.THREADS} threads | rpd, ms | Isolation Forest, ms | ratio |\n|---|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "table.npy")
        command = [PRODUCT, "outliers", file, "-o", Path(folder, "scores.npy")]
        for size, dimension in ((1000, 10), (1_000_000, 10), (200_000, 50)):
            for kind in ("Gaussian", "messy", "messy with gaps"):
                points = table(kind, size, dimension)
                np.save(file, points)
                ours = least_time(partial(subprocess.run, command, check=True, capture_output=True))[0]
                theirs = least_time(partial(forest, points))[0]
                times = f"{1000 * ours:.0f} | {1000 * theirs:.0f} | {theirs / ours:.1f}×"
                print(f"| {kind}, {size:,} × {dimension} | {times} |", flush=True)


if __name__ == "__main__":
    main()
