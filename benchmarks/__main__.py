import sys
from collections.abc import Callable, Iterator

from benchmarks import (
    bots,
    building,
    engine,
    pages,
    practice,
    referee,
    retelling,
    search,
    sharing,
    size,
)
from benchmarks.result import Result

BENCHMARKS: dict[str, Callable[[], Iterator[Result]]] = {
    "speed": engine.speed,
    "size": size.size,
    "memory": engine.memory,
    "long_record": engine.long_record,
    "bots": bots.strength,
    "weight": pages.weight,
    "storage": pages.storage,
    "loading": pages.loading,
    "stepping": pages.stepping,
    "practice": practice.practice,
    "retelling": retelling.retelling,
    "referee": referee.referee,
    "guests": sharing.guests,
    "stalled": sharing.stalled,
    "search": search.search,
    "rebuild": building.rebuild,
}


def main(names: list[str]) -> int:
    if unknown := set(names) - set(BENCHMARKS):
        sys.exit(f"no benchmark {unknown.pop()!r}; choose from: {', '.join(BENCHMARKS)}")
    missed = 0
    for name in names or BENCHMARKS:
        for result in BENCHMARKS[name]():
            verdict = "met" if result.met else "MISSED"
            print(f"{result.what}: {result.found}. Target {result.target}: {verdict}", flush=True)
            missed += not result.met
    return 1 if missed else 0


sys.exit(main(sys.argv[1:]))
