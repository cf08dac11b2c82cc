"""Steps as one HTML file that can be given away."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from hashlib import sha256
from pathlib import Path

from kraken_rules.engine.checks import shown
from kraken_rules.engine.text import Text, _
from kraken_rules.engine.view import ALL, Viewer, may_see
from kraken_rules.files import write_whole
from kraken_rules.steps.markup import standalone_html
from kraken_rules.steps.script import Branch, Step
from kraken_rules.steps.steps import Steps, seen_from_every_seat, seen_from_one_seat
from kraken_rules.steps.stopping import stop_of

ILLUSTRATED = 100  # up to this many steps, a reader without scripts gets every picture
_DOCTYPE = b"<!doctype html>\n"
_SEAL = "<!-- A Kraken Rules example. Saving replaces it only while the rest has SHA-256 {} -->\n"
_NO_CONTROLS = "<style>kraken-steps{display:none!important}</style>"
_REMOVE = "<script>document.currentScript.parentNode.remove()</script>"


def sendable(steps: Sequence[Step], lang: str, viewer: Viewer) -> Steps:
    """Every view for the all-seeing. Anybody else gets their own, and no trace of another."""
    if viewer == ALL:
        return seen_from_every_seat(steps, lang, viewer)
    return seen_from_one_seat(_known_to(viewer, steps), lang, viewer)


def _known_to(viewer: Viewer, steps: Sequence[Step]) -> list[Step]:
    """The steps of a secret what-if would show the card that was not played."""
    kept = []
    for step in steps:
        branches = tuple(b for b in step.branches if may_see(viewer, b.seen_by))
        heard = any(may_see(viewer, aside.seen_by) for aside in step.asides)
        if branches or heard or not (step.pause and step.branches):
            kept.append(replace(step, branches=branches))
    return kept or [replace(steps[0], branches=())]


def save(path: Path, steps: Sequence[Step], lang: str, viewer: Viewer) -> str:
    _check_target(path)
    stop = stop_of(steps if viewer == ALL else _known_to(viewer, steps), lang)
    shown_steps = replace(
        sendable(steps, lang, viewer), all_printed=len(steps) <= ILLUSTRATED, stop=stop
    )
    html = _for_previews(standalone_html(shown_steps, steps[0].state.game))
    rest = html.encode(errors="replace").removeprefix(_DOCTYPE)
    _check_target(path)  # again, as a long example takes a while
    write_whole({path: _sealed(rest)})
    sentences = [_("Saved as {file}.", file=str(path.absolute())), *_contents(steps, viewer)]
    return " ".join(sentence.to(lang) for sentence in sentences)


def _for_previews(html: str) -> str:
    """A preview that blocks scripts may hide <noscript>, so a script removes the list instead."""
    before, _tag, rest = html.rpartition("<noscript>")
    story, _tag, after = rest.partition("</noscript>")
    still = f"<div>{_NO_CONTROLS}{story}{_REMOVE}</div>"
    return before + after.replace("</kraken-steps>", f"</kraken-steps>{still}", 1)


def _sealed(rest: bytes) -> bytes:
    return _DOCTYPE + _SEAL.format(sha256(rest).hexdigest()).encode() + rest


def _check_target(path: Path) -> None:
    name = shown(str(path))
    if path.suffix.lower() not in (".html", ".htm"):
        raise ValueError(f"{name} must end in .html, or it would not open in a browser")
    if not path.parent.is_dir():
        raise ValueError(f"{name} must name a file in a folder that exists")
    if not path.exists():
        return
    if path.is_file():
        with path.open("rb") as file:
            opening = file.read(len(_sealed(b"")))
            if opening.startswith(_DOCTYPE + _SEAL.partition("{")[0].encode()):
                if _sealed(file.read()).startswith(opening):
                    return
                raise FileExistsError(f"{name} was edited after it was saved; choose another name")
    raise FileExistsError(f"{name} exists, and is no saved example; choose another name")


def _contents(steps: Sequence[Step], viewer: Viewer) -> Iterator[Text]:
    if viewer == ALL:
        yield _("It holds every secret.")
    elif viewer is None:
        yield _("It holds no secrets: only what the table saw.")
    else:
        yield _(
            "It holds the secrets that {player} knows.", player=steps[0].state.view().name(viewer)
        )
    branches = [(step, branch) for step in steps for branch in step.branches]
    if viewer != ALL and any(may_see(viewer, b.seen_by) and _peeks(s, b) for s, b in branches):
        yield _("But a what-if plays on with the hidden things, and may give one away.")
    readers = [aside.seen_by for step in steps for aside in step.asides]
    readers += [branch.seen_by for _step, branch in branches]
    if not all(may_see(viewer, seats) for seats in readers):
        yield _('Some thoughts or what-ifs are secret, and left out; seen_by="all" keeps them.')
    if steps[-1].refusal:
        yield _("The story stops early, at something that the rules do not allow.")


def _peeks(step: Step, branch: Branch) -> bool:
    if step.assumed:  # its hidden things are not the real ones
        return False
    moves = branch.end.moves[len(step.state.moves) :]
    lucky = branch.end.luck != step.state.luck
    return lucky or bool(branch.end.outcome) or any(move.secret for move in moves)
