import ipywidgets
import pytest

from kraken_rules.feed_the_kraken.moves import Bid
from kraken_rules.notebook import set_up, what_if
from tests.steps.test_examples import Ada, Diego, Eva, table


@pytest.fixture(autouse=True)
def callbacks_raise(monkeypatch):
    """ipywidgets would only log what a button's callback raises."""

    def call(self, *args):
        for callback in self.callbacks:
            callback(*args)

    monkeypatch.setattr(ipywidgets.CallbackDispatcher, "__call__", call)


def parts(widget):
    widget = getattr(widget, "widget", widget)  # of a cell's output
    yield widget
    for child in getattr(widget, "children", ()):
        yield from parts(child)


def control(widget, words):
    return next(part for part in parts(widget) if words in getattr(part, "description", ""))


def text(widget):
    return " ".join(part.value for part in parts(widget) if isinstance(part, ipywidgets.HTML))


def offered(widget):
    return [label for label, _moves in control(widget, "Try any move").options[1:]]


@pytest.fixture
def mutiny():
    choices = what_if("Fewer", Bid(Diego, 2)), what_if("Captain", Bid(Ada, 1))
    return table().play("Opening", *choices, Bid(Diego, 2), Bid(Eva, 1)).show()


def test_the_view_changes_and_the_step_stays(mutiny):
    control(mutiny, "Next").click()
    assert "closed fist" in text(mutiny)
    assert "hides" not in text(mutiny)
    control(mutiny, "See it as").label = "Diego"
    assert "Diego hides 2 guns" in text(mutiny)
    assert "Eva hides" not in text(mutiny)


def test_a_what_if_leads_away_and_back(mutiny):
    control(mutiny, "Fewer").click()
    control(mutiny, "Next").click()
    assert "2 guns in all" in text(mutiny)
    control(mutiny, "Back to").click()
    assert "Opening" in text(mutiny)
    control(mutiny, "Next").click()
    control(mutiny, "Next").click()
    assert "3 guns in all" in text(mutiny)


def test_a_forbidden_choice_shows_its_rule_and_the_reader_stays(mutiny):
    control(mutiny, "Captain").click()
    assert "the captain does not bid" in text(mutiny)
    assert "Opening" in text(mutiny)


def test_any_legal_move_can_be_tried(mutiny):
    assert len(offered(mutiny)) == 6 * 4
    control(mutiny, "Try any move").label = "Greta bids 3 guns"
    control(mutiny, "Try any move").label = "Everybody else does nothing"
    control(mutiny, "Next").click()
    control(mutiny, "Next").click()
    assert "Greta wins the bid" in text(mutiny)


def test_secret_moves_are_offered_only_to_those_who_may_know_them():
    widget = table(step="draw").play("Choose").show()
    assert offered(widget) == []
    assert "This choice is secret" in text(widget)
    control(widget, "See it as").label = "Ada"
    assert [label[:3] for label in offered(widget)] == ["Ada", "Ada"]


def test_a_whole_game_can_be_played_from_the_widget():
    widget = table().play("Go").show("all")
    for _step in range(1500):
        if not control(widget, "Next").disabled:
            control(widget, "Next").click()
        elif offered(widget):
            control(widget, "Try any move").index = 1
        else:
            break
    assert "Everybody shows their faction" in text(widget)


def test_set_up_follows_its_menus():
    widget = set_up("feed-the-kraken", lang="en", players=7)
    control(widget, "Journey").value = "long"
    assert "Turn the board to the long journey" in text(widget)
    control(widget, "Players").value = "5"
    assert "Not allowed" in text(widget)
    assert offered(widget) == []


def test_play_goes_on_at_reading_speed_and_stops_at_the_end(mutiny):
    clock = next(part for part in parts(mutiny) if isinstance(part, ipywidgets.Play))
    control(mutiny, "Play").click()
    clock.value += 1
    assert "Opening" in text(mutiny)
    while clock.playing and clock.value < 1000:
        clock.value += 1
    assert control(mutiny, "Next").disabled
    assert 10 < clock.value * clock.interval / 1000 < 60
    control(mutiny, "Play").click()
    assert "Opening" in text(mutiny)
    control(mutiny, "Pause").click()
    assert not clock.playing


def test_the_whole_table_and_any_turn_are_one_click_away():
    widget = table().play(Bid(Diego, 0), "Then").show()
    assert "Crimson Cove" not in text(widget)
    control(widget, "Whole table").value = True
    assert "Crimson Cove" in text(widget)
    turns = control(widget, "Go to a turn")
    turns.index = 1
    assert f"<b>{turns.label}</b>" in text(widget)
    assert not control(widget, "‹").disabled
