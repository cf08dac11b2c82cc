"""A step-through laid out all at once: for a reader without scripts, and for paper."""

from collections.abc import Iterable, Iterator, Sequence
from html import escape

from kraken_rules.show.marks import MARK
from kraken_rules.steps.captions import RULES_PAGE, caption_html, choice_label, verdict_html
from kraken_rules.steps.frame import Choice, Frame
from kraken_rules.steps.steps import Setting, Steps

ABREAST = 2  # pictures across a sheet, where their smallest text is 7 points


def without_scripts(steps: Steps, rules_page: str) -> str:
    """Every reader downloads this, so it has every caption but mostly only one picture."""
    run = _shown(steps, steps.default)
    pictures = len(run) if steps.all_printed else 1
    return "".join(_strip(run, steps.lang, rules_page, most_telling(run, pictures)))


def on_paper(steps: Steps) -> str:
    """A few large pictures with the steps under them, for each of the menu's examples."""
    if not steps.printed:
        run = _shown(steps, steps.default)
        pictures = len(run) if steps.all_printed else ABREAST
        return _example(run, steps.lang, most_telling(run, pictures))
    runs = {title: _shown(steps, setting) for title, setting in steps.printed.items()}
    examples = []
    for title, run in runs.items():
        # A set-up starts with the board, which is what its options change.
        drawn = 0 if steps.checklist else _most_its_own(run, runs.values())
        examples.append(_example(run, steps.lang, [drawn], title))
    return f'<div class="examples">{"".join(examples)}</div>'


def _shown(steps: Steps, setting: Setting) -> Sequence[Frame]:
    return steps.frames(setting)[steps.asking.first_step if steps.asking else 0 :]


def most_telling(run: Sequence[Frame], pictures: int) -> list[int]:
    """From each stretch of the run, the step in which most changes, or else its last."""

    def worth(index: int) -> tuple[int, int]:
        return sum(part.count(MARK) for part in run[index].picture.parts), index

    stretches = (
        range(len(run) * n // pictures, len(run) * (n + 1) // pictures) for n in range(pictures)
    )
    return [max(stretch, key=worth) for stretch in stretches if stretch]


def _most_its_own(run: Sequence[Frame], runs: Iterable[Sequence[Frame]]) -> int:
    """The last step by a rule that the other examples lack."""
    others = [frame for other in runs if other is not run for frame in other]
    usual = {rule.id for frame in others for rule in frame.caption.rules}
    own = [n for n, frame in enumerate(run) if {rule.id for rule in frame.caption.rules} - usual]
    return own[-1] if own else 0


def _example(run: Sequence[Frame], lang: str, drawn: Sequence[int], title: str = "") -> str:
    figures = "".join(
        f"<figure>{run[index].picture.illustration()}<figcaption>{index + 1}</figcaption></figure>"
        for index in drawn
    )
    lines = "".join(f"<li>{caption_html(frame.caption, lang, RULES_PAGE)}</li>" for frame in run)
    what_ifs = "".join(
        f'<div class="what-if"><b>{escape(choice_label(choice, lang))}</b> '
        f"{_outcome(choice, lang, RULES_PAGE)}</div>"
        for frame in run
        for choice in frame.choices
        if choice.offered
    )
    heading = f"<h3>{escape(title)}</h3>" if title else ""
    pictured = f'<div class="figures">{heading}{figures}</div>'
    return f'<div class="example">{pictured}<ol>{lines}</ol>{what_ifs}</div>'


def _strip(
    run: Sequence[Frame], lang: str, rules_page: str, drawn: Sequence[int] = ()
) -> Iterator[str]:
    yield '<ol class="kraken-strip">'
    for index, frame in enumerate(run):
        yield f"<li>{frame.picture.illustration() if index in drawn else ''}<div>"
        yield caption_html(frame.caption, lang, rules_page)
        for choice in (choice for choice in frame.choices if choice.offered):
            yield f"<details><summary>{escape(choice_label(choice, lang))}</summary>"
            yield f"{_outcome(choice, lang, rules_page)}</details>"
        yield "</div></li>"
    yield "</ol>"


def _outcome(choice: Choice, lang: str, rules_page: str) -> str:
    if choice.refusal:
        return caption_html(choice.refusal, lang, rules_page)
    return verdict_html(choice, lang) + "".join(
        _strip(choice.frames[choice.proof :], lang, rules_page)
    )
