"""How large each layer of the package is."""

from collections import Counter

from benchmarks.browser import ROOT
from kraken_rules.facade import GAMES

TEACHING = ("glossary", "companion", "coach", "hints", "odds", "score_pad")
WORDS_AND_PICTURES = ("rules", "story", "terms", "picture")


def report() -> None:
    lines: Counter[str] = Counter()
    for path in sorted((ROOT / "kraken_rules").rglob("*.py")):
        layer, *inside = path.relative_to(ROOT / "kraken_rules").with_suffix("").parts
        if layer.replace("_", "-") in GAMES:
            kinds = {"teaching": TEACHING, "words and pictures": WORDS_AND_PICTURES}
            kind = next((k for k, names in kinds.items() if set(inside) & set(names)), "play")
            layer = f"{layer}: {kind}"
        text = path.read_text(encoding="utf-8")
        lines[layer if inside else "facade and the rest"] += sum(map(bool, text.splitlines()))
    for layer, count in sorted(lines.items()):
        print(f"{count:6} {layer}")
    print(f"{lines.total():6} lines that are not blank")


if __name__ == "__main__":
    report()
