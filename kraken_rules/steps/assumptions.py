"""Says in a retold example what was assumed."""

from dataclasses import replace

from kraken_rules.engine.text import Text, _
from kraken_rules.engine.view import BaseView
from kraken_rules.show.drawing import BRASS, DARK_WOOD, PAPER, Picture, box, label, shortened
from kraken_rules.steps.script import Assumed

LINE = 15


def notices(assumed: Assumed, view: BaseView) -> list[Text]:
    """What this view shows that the author did not tell."""
    in_sight = _("Assumed: {things}", things=list(assumed.so_far))
    return [in_sight] * bool(assumed.so_far) + [assumed.secrets] * (
        view.seat is not None or view.outcome is not None
    )


def footed(picture: Picture, assumed: Assumed, view: BaseView, lang: str) -> Picture:
    """The foot has one height at every step, so that nothing round the picture moves."""
    top, width, doubts = picture.height, picture.width, notices(assumed, view)
    lines = [line.to(lang) for line in doubts or [_("Retold as the table saw it")]]
    edge = {"stroke": BRASS, "stroke_dasharray": "5 4"} if doubts else {}
    parts = [box(1, top + 2, width - 2, 2 * LINE + 3, DARK_WOOD, rx=8, **edge)]
    for index, line in enumerate(lines):
        y = top + 15 + LINE * index + 7 * (len(lines) == 1)
        words, ink = shortened(line, width - 12, 11), BRASS if doubts else PAPER
        parts.append(label(words, width / 2, y, 11, ink, room=width - 12))
    return replace(
        picture,
        height=top + 2 * LINE + 6,
        parts=(*picture.parts, "".join(parts)),
        description=f"{picture.description} {'. '.join(lines)}.",
    )
