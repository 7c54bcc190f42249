"""Times the product and its peers side by side, checks that they agree, and prints a Markdown table."""

import argparse
import re
import subprocess
import tempfile
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

import inputs
import numpy as np
import peers
import pyarrow.csv
from inputs import Array
from scipy.spatial import ConvexHull, HalfspaceIntersection

PRODUCT = Path(__file__).resolve().parents[2] / "build" / "tests" / "bin" / "rpd_bench"


@dataclass(frozen=True)
class Case:
    work: str
    size: int
    dimension: int
    m: int = 1
    depth: int = 1
    target: float = 1
    kind: str = "gaussian"
    directions: str = "uniform"
    file: Path | None = None

    def title(self) -> str:
        data = self.file.name if self.file else f"{self.kind} {self.size:,} × {self.dimension}"
        settings = f", m = {self.m}, ℓ = {self.depth:,}" if self.m > 1 else ""
        return f"{self.work}, {data}{settings}" + ("" if self.directions == "uniform" else f", {self.directions}")


HEADLINE = (
    Case("fit", 1_000_000, 3, 1000, 100, target=30),
    Case("score", 1_000_000, 3, 1000, 100, target=30),
    Case("step", 1_000_000, 3, 1000, 100, target=150),
    Case("hull", 1_000_000, 3, target=5),
    Case("fit", 64_000, 16, 2560, 120, target=5),
    Case("score", 64_000, 16, 2560, 120, target=2),
    Case("fit", 64_000, 128, 1024, 120, target=3),
    Case("score", 64_000, 128, 1024, 120, target=2),
    Case("read", 1_000_000, 3),
    Case("barycenter", 6000, 16, 320, 2, target=5),
)

# Inputs on which a plain approach takes many times as long as on their neighbours.
CLIFFS = (
    Case("hull", 10_000, 3, kind="cylinder", target=10),
    Case("hull", 10_000, 3, kind="cone", target=10),
    Case("bounded", 2000, 1000, 2000),
    Case("fit", 1_000_000, 30, 300, 30_000, kind="ten-rows", directions="adapted", target=5),
    Case("score", 1_000_000, 30, 300, 1, kind="ten-rows", directions="adapted", target=2),
    Case("columns", 1_000_000, 30, 60, 200_000, kind="flags", directions="both ways", target=5),
    Case("fit", 200_000, 18, 400, 40_000, kind="one-hot", directions="adapted", target=3),
    Case("step", 1_000_000, 3, 1000, 250_000, target=30),
    Case("fit", 1_000_000, 10, 400, 30_000, directions="adapted", target=5),
    Case("score", 1_000_000, 10, 400, 30_000, directions="adapted", target=2),
    Case("fit", 200_000, 50, 400, 6000, directions="adapted", target=3),
    Case("score", 200_000, 50, 400, 6000, directions="adapted", target=2),
)


def variations() -> Iterator[Case]:
    for case in HEADLINE:
        if case.work != "barycenter":
            yield from (replace(case, kind=kind, target=1) for kind in inputs.KINDS[1:])
        if case.work in ("fit", "score", "step"):
            yield from (replace(case, depth=depth, target=1) for depth in (1, case.size // 4))
            yield replace(case, directions="adapted", target=1)


def on_scans(files: list[Path]) -> Iterator[Case]:
    return (replace(case, file=file, target=1) for file in files for case in HEADLINE[:4])


def least_time[T](work: Callable[[], T]) -> tuple[float, T]:
    """Of as many runs as fit into a second, and at least two."""
    times: list[float] = []
    while True:
        start = time.perf_counter()
        result = work()
        times.append(time.perf_counter() - start)
        if len(times) >= 2 and sum(times) >= 1:
            return min(times), result


def fastest[T](contenders: peers.Contenders[T]) -> tuple[str, float, T]:
    return min(((name, *least_time(work)) for name, work in contenders.items()), key=lambda timed: timed[1])


def run_product(work: str, file: Path, folder: Path, case: Case) -> str:
    command = [PRODUCT, work, file, folder, case.m, case.depth, case.directions]
    return subprocess.run([str(part) for part in command], check=True, stdout=subprocess.PIPE, text=True).stdout


def agree(ours: Array | float, theirs: Array | float, share: float) -> None:
    np.testing.assert_allclose(ours, theirs, rtol=share, atol=share, err_msg="The product and its peer disagree.")


def time_peer(case: Case, points: Array, file: Path, folder: Path) -> tuple[str, float]:
    """On the directions and the centre that the product left in `folder`."""

    def ours(name: str) -> Array:
        return np.fromfile(folder / name)

    if case.work == "read":
        seconds, table = least_time(lambda: pyarrow.csv.read_csv(file))
        agree(ours("points"), np.column_stack(table.columns).ravel(), 0)
        return "Arrow", seconds
    if case.work == "hull":
        seconds, hull = least_time(lambda: ConvexHull(points))
        agree(ours("volume")[0], hull.volume, 1e-8)
        return "SciPy", seconds
    normals = ours("normals").reshape(case.m, -1)
    if case.work == "bounded":
        name, seconds, bounded = fastest(peers.bounded(normals))
        agree(ours("bounded")[0], float(bounded), 0)
        return name, seconds
    offsets, center = ours("offsets"), ours("center")
    name, total = "", 0.0
    if case.work == "barycenter":
        name, total, mean = fastest(peers.barycenter(normals, offsets, ours("objectives").reshape(-1, len(center))))
        agree(center, mean, 1e-6)
    if case.work in ("score", "step"):
        name, total, scores = fastest(peers.scores(points, normals, offsets, center))
        agree(ours("scores"), scores, 1e-8)
    if case.work in ("fit", "columns", "step"):
        name, seconds, theirs = fastest(peers.offsets(points, normals, case.depth))
        # Adapted directions give flat points a thickness of a millionth of their spread, which the peer does not add.
        flat = case.directions == "adapted" and np.linalg.matrix_rank(points[:5000] - points[0]) < points.shape[1]
        agree(offsets, theirs, 1e-5 if flat else 1e-9)
        total += seconds
    if case.work == "step":
        half_spaces = np.column_stack([normals, -offsets])
        total += least_time(lambda: (HalfspaceIntersection(half_spaces, center), np.histogram(scores, 100)))[0]
    return name, total


def measure(case: Case, folder: Path) -> str:
    if case.file:
        file = case.file
        run_product("load", file, folder, case)
        points = np.fromfile(folder / "points").reshape(-1, 3)
        case = replace(case, depth=min(case.depth, max(1, len(points) // 100)))
    else:
        points = inputs.make(case.kind, case.size, case.dimension)
        file = folder / ("points.csv" if case.work == "read" else "points.npy")
        if case.work == "read":
            pyarrow.csv.write_csv(pyarrow.table(dict(zip("xyz", points.T, strict=True))), file)
        else:
            np.save(file, points)
    product = float(run_product(case.work, file, folder, case))
    name, peer = time_peer(case, points, file, folder)
    verdict = "" if peer / product >= case.target else ", missed"
    times = f"{1000 * product:.1f} | {1000 * peer:.1f} ({name})"
    return f"| {case.title()} | {times} | {peer / product:.1f}× | {case.target:g}×{verdict} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scans", nargs="*", type=Path, help="files of 3-d points to time in place of the table")
    parser.add_argument("--all", action="store_true", help="add other shapes of data, values of ℓ and directions")
    parser.add_argument("--only", default="", metavar="PATTERN", help="run the rows whose title matches")
    arguments = parser.parse_args()
    cases = [*on_scans(arguments.scans)] or [*HEADLINE, *CLIFFS, *(variations() if arguments.all else ())]
    print(f"| work, on {peers.THREADS} threads | product, ms | peer, ms | ratio | target |\n|---|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        for case in cases:
            if re.search(arguments.only, case.title()):
                print(measure(case, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
