import json
import re

import pytest

import kraken_rules
from kraken_rules.feed_the_kraken.moves import Appoint, Bid, Convert, Offer, Steer
from kraken_rules.notebook import Example, in_secret, reference, says, set_up, thinks, what_if
from kraken_rules.steps.markup import steps_html
from tests.steps import pools
from tests.support import AWKWARD, LANGUAGES

Ada, Bruno, Cleo, Diego, Eva, Felix, Greta = range(7)
FACTIONS = {Bruno: "pirate", Felix: "pirate", Eva: "cult_leader"}
TEAM = {"captain": Ada, "lieutenant": Bruno, "navigator": Cleo}
CARDS = ["blue drunk", "red drunk", "blue disarmed", "red telescope"]


def table(lang="en", names=None, **position):
    position = {"factions": FACTIONS, **TEAM, "step": "bid", "draw_pile": CARDS, **position}
    return Example("feed-the-kraken", lang=lang, players=7, names=names, position=position)


def editions(widget):
    return widget._repr_mimebundle_()[0]


def flaws(widget):
    return widget._repr_mimebundle_()[1]["kraken_flaws"]


def runs(widget):
    """For each setting of the menus, the markup of each step."""
    return pools.runs(steps_html(widget._steps))


def test_one_object_is_a_widget_a_page_and_a_narration():
    output = table().play(Bid(Diego, 2), Bid(Eva, 1)).show()
    shown = editions(output)
    assert "application/vnd.jupyter.widget-view+json" in output.widget._repr_mimebundle_()
    assert "<kraken-steps" in steps_html(output._steps)
    assert "Diego wins the bid and is the new captain" in shown["text/plain"]


def test_playing_on_leaves_the_example_as_it_was():
    start = table()
    assert start.play(Bid(Diego, 3)).state.view().as_dict()["captain"] == Diego
    assert start.play(Bid(Diego, 2)).state.view().as_dict()["captain"] == Ada


def test_every_viewer_gets_the_same_number_of_steps():
    example = table(step="reveal", card="yellow uprising", rituals=["conversion"])
    shown = runs(example.play(thinks(Eva, "Him."), Convert(Eva, Felix), in_secret("Ha.")).show())
    assert len(shown) == 9
    assert len({len(steps) for steps in shown.values()}) == 1


def test_thoughts_and_secret_notes_reach_only_their_seats():
    script = [thinks(Diego, "THOUGHT"), in_secret("SECRET", Eva), says(Cleo, "TALK"), "NOTE"]
    shown = {key: "".join(run) for key, run in runs(table().play(*script).show()).items()}
    assert {key for key in shown if "THOUGHT" in shown[key]} == {"4", "all"}
    assert {key for key in shown if "SECRET" in shown[key]} == {"5", "all"}
    assert all("TALK" in page and "NOTE" in page for page in shown.values())


def test_a_secret_choice_changes_only_the_frames_of_those_who_saw_it():
    def offering(card):
        start = table(step="draw")
        return runs(start.play(Offer(Ada, card), Offer(Bruno, "red telescope")).show())

    one, other = offering("blue drunk"), offering("red drunk")
    assert {key for key in one if one[key] != other[key]} == {"1", "3", "all"}


def test_a_what_if_is_played_by_the_engine_and_leaves_the_main_line_alone():
    example = table().play(what_if("Fewer", Bid(Diego, 2)), Bid(Diego, 3))
    branch, main = editions(example.show())["text/plain"].split("\n2. ")
    assert "No mutiny" in branch
    assert "No mutiny" not in main
    assert "Diego wins the bid" in main


def test_a_forbidden_what_if_names_its_rule_and_is_no_flaw():
    widget = table().play(what_if("Captain bids", Bid(Ada, 1))).show()
    assert "the captain does not bid. [mutiny.captain]" in editions(widget)["text/plain"]
    assert flaws(widget) == []


def test_an_edit_that_breaks_the_script_shows_the_steps_so_far_and_the_rule():
    widget = table().play(Bid(Diego, 2), Appoint(Diego, Eva, Felix), Bid(Ada, 1)).show()
    story = editions(widget)["text/plain"].splitlines()
    assert any("No mutiny" in line for line in story)
    assert "Not allowed" in story[-1]
    assert len(flaws(widget)) == 1


def test_scripted_luck_that_cannot_happen_is_a_flaw():
    position = {**TEAM, "step": "bid", "discards": ["red drunk"] * 5 + ["yellow uprising"] * 5}
    position["discards"] += ["blue drunk"] * 3 + ["red mermaid"] * 2 + ["blue disarmed"]
    luck = {"deck": [[], ["red armed"]]}
    example = Example("feed-the-kraken", lang="en", players=7, position=position, luck=luck)
    assert "luck.deck[1]" in flaws(example.play(Bid(Diego, 0)).show())[0]


def test_any_point_of_an_example_can_be_recorded_and_resumed():
    state = table(step="draw").play(Offer(Ada, "blue drunk"), Offer(Bruno, "red telescope")).state
    resumed = kraken_rules.replay(json.loads(json.dumps(state.record())))
    assert resumed.play(Steer(Cleo, "blue drunk")).view().as_dict()["ship"] == "E1-1"


@pytest.mark.parametrize("lang", LANGUAGES)
def test_names_and_commentary_stay_text(lang):
    names = [AWKWARD, "</script>", "{player}", "D", "E", "F", "G"]
    example = table(lang, names).play("<i>note", what_if("<i>if", Bid(Ada, 1)), Bid(Diego, 1))
    shown = editions(example.show()) | {"text/html": steps_html(example.show()._steps)}
    assert AWKWARD in shown["text/plain"]
    assert "&lt;b&gt;&amp;&quot;Åsa" in shown["text/html"]
    assert "<b>&" not in shown["text/html"]
    assert "<i>" not in shown["text/html"]
    assert shown["text/html"].count("</script>") == 1


def test_set_up_covers_every_count_and_journey():
    shown = {
        k: "".join(v) for k, v in runs(set_up("feed-the-kraken", lang="en", players=7)).items()
    }
    assert len(shown) == 14
    assert "these 19 navigation cards" in shown["5/quick"]
    assert "these 23 navigation cards" in shown["11/long"]
    assert "3 off-duty signs. A mutiny will take 5 guns" in shown["11/long"]
    assert "Not allowed" in shown["6/long"]


def test_the_reference_marks_rulings_and_cites_pages():
    text = repr(reference("feed-the-kraken", lang="en", about="mutiny"))
    assert re.search(r"\[mutiny.threshold\] .*\(Official rulebook, p. 9\)", text)
    assert re.search(r"\[mutiny.fixed_threshold\] .*\(House ruling\)", text)
    assert "[navigation." not in text


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: table(lang="de"), "en, fi, nl, fr"),
        (lambda: table().play(3), "moves, text and what-ifs"),
        (lambda: table().play(thinks(9, "Hm")), "seat cannot be 9"),
        (lambda: table().play(what_if("Nothing")), "needs a move"),
        (lambda: table().show(about="cooking"), "mutiny"),
        (lambda: table().show(12), "seat cannot be 12"),
    ],
)
def test_a_slip_in_a_cell_names_its_cause(attempt, cause):
    with pytest.raises(ValueError, match=cause):
        attempt()
