"""A what-if's label belongs to a view, as a note does."""

import re

import pytest

from kraken_book.authoring.project import Project
from kraken_rules.feed_the_kraken import terms
from kraken_rules.feed_the_kraken.moves import Bid, Convert, Offer, Steer
from kraken_rules.notebook import what_if
from kraken_rules.notebook.questions import Faq
from kraken_rules.steps.markup import steps_html
from kraken_rules.steps.steps import viewer_of
from tests.engine.cases import shown_by
from tests.steps.test_examples import Ada, Bruno, Cleo, Diego, Eva, Felix, table
from tests.steps.test_widgets import control, parts
from tests.support import ROOT

PAGES = [page for page in Project(ROOT).pages() if page.name not in ("odds", "quiz", "learn")]
EVERYBODY = {"table", "all", *"1234567"}


def readers(widget, words):
    steps = widget._steps
    return {setting[-1] for setting in steps.settings if words in repr_of(steps.frames(setting))}


def repr_of(frames):
    choices = [choice for frame in frames for choice in frame.choices]
    told = [line for choice in choices for frame in choice.frames for line in frame.caption.lines]
    return repr([[choice.label, choice.refusal] for choice in choices] + told)


def converting():
    example = table(step="reveal", card="yellow uprising", rituals=["conversion"])
    return example.play(what_if("LABEL", Convert(Eva, Diego), "NOTE"), Convert(Eva, Felix))


def test_a_secret_choice_and_its_notes_reach_only_its_seat():
    widget = converting().show()
    assert readers(widget, "LABEL") == readers(widget, "NOTE") == {"5", "all"}
    assert "LABEL" not in re.search("<noscript>.*</noscript>", steps_html(widget._steps))[0]
    assert not any("LABEL" in getattr(part, "description", "") for part in parts(widget))
    control(widget, "See it as").label = "Eva"
    control(widget, "LABEL").click()


@pytest.mark.parametrize(
    ("script", "seats"),
    [
        ([Offer(Ada, "blue drunk"), Offer(Bruno, "blue disarmed")], {"2", "all"}),
        ([Offer(Ada, "red drunk"), Offer(Bruno, "blue disarmed")], {"all"}),
        (
            [Offer(Ada, "blue drunk"), Offer(Bruno, "red telescope"), Steer(Cleo, "blue drunk")],
            {"3", "all"},
        ),
        ([Offer(Ada, "red mermaid")], {"1", "all"}),
        ([Bid(Diego, 1)], EVERYBODY),
    ],
)
def test_a_what_if_belongs_to_whoever_chooses_otherwise(script, seats):
    main = Offer(Ada, "blue drunk"), Offer(Bruno, "red telescope"), Steer(Cleo, "red telescope")
    assert (
        readers(table(step="draw").play(what_if("LABEL", *script), *main).show(), "LABEL") == seats
    )


def test_an_author_can_say_who_may_read_a_label():
    example = table().play(what_if("LABEL", Bid(Diego, 1), seen_by=[Bruno, Felix]))
    assert readers(example.show(), "LABEL") == {"2", "6", "all"}
    with pytest.raises(ValueError, match="seat cannot be 9"):
        table().play(what_if("LABEL", Bid(Diego, 1), seen_by=[9]))


def examples(page):
    for shown in shown_by(page.game, page.name):
        if isinstance(shown, Faq):
            yield from (question.steps for question in shown._questions if question.steps)
        elif hasattr(shown, "_steps") and not shown._steps.asking:
            yield shown._steps


def hidden_from(state, viewer):
    """Words for what is in some hand, or face down, and nowhere that this viewer can see."""
    everything, own = state.view("all").as_dict(), state.view(viewer).as_dict()
    hands = [card for hand in everything["secrets"].get("hands", []) for card in hand]
    if state.game.name == "kraken-up":
        seen = [*own.get("hand", []), *filter(None, own["picks"])]
        return {card["name"] for card in hands} - {card["name"] for card in seen}
    words = {word for card in hands for word in card.values()}
    words -= {word for card in own.get("hand", []) for word in card.values()}
    face_down = set(everything.get("characters", [])) - set(own.get("characters", []))
    return words | {terms.CHARACTERS[card].to("en") for card in face_down}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: f"{page.game}/{page.name}")
def test_no_lesson_offers_a_view_a_label_that_tells_it_a_secret(page):
    """Judged by the label's words, not by the rule that filters it."""
    leaks = []
    for steps in examples(page):
        whole = steps.frames(steps.default)
        if not any(frame.choices for frame in whole) and len(steps.menus) <= 1:
            continue
        for setting in (each for each in steps.settings if each[-1] != "all"):
            for frame in steps.frames(setting):
                for label in (choice.label for choice in frame.choices if choice.offered):
                    viewer = viewer_of(setting[-1])
                    own = frame.state.view(viewer).as_dict()
                    eyes_shut = own["phase"] in ("conversion", "guns_stash")
                    named = [
                        word
                        for word in hidden_from(frame.state, viewer)
                        if re.search(rf"\b{word}\b", label, re.IGNORECASE)
                    ]
                    if named or (eyes_shut and own["faction"] != "cult_leader"):
                        leaks.append((label, setting))
    assert leaks == []
