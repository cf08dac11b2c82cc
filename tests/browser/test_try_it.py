import pytest
from playwright.sync_api import expect

from kraken_book.site.kinds import kind_of
from kraken_rules.steps.markup import steps_html
from tests.browser.conftest import TRANSLATOR, second_tab
from tests.steps.notebooks import PROJECT, run_whole

PATIENCE = 90_000
MUTINY = "notebooks/en/feed-the-kraken/mutiny.html"
# The cells of another page of the same game, as that page would send them.
RUN_THE_CELL_OF = """async (name) => {
  const text = await (await fetch(`${name}.html`)).text();
  const page = new DOMParser().parseFromString(text, "text/html");
  const earlier = [...page.querySelectorAll(".code .highlight pre")].map((c) => c.textContent);
  const { answerTo } = await import("../../../static/engine.js");
  return answerTo("try_it", [earlier, page.querySelector("[data-try=code]").value]);
}"""
HOSTILE = """x = "<img src=x id=in onerror=alert(1)></script>'\\""
print(x)
open("<i id=in>.html", "w").write("saved")
example = Example("feed-the-kraken", lang="en", players=5, names=[x[:20], *"BCDE"],
                  position={"captain": 0, "lieutenant": 1, "navigator": 2, "step": "bid"})
example.play(x, thinks(1, x), what_if(x, Bid(1, 1), x), Bid(1, 3)).show("all")"""


def part(page, name):
    return page.locator(f"[data-try={name}]")


def run(page, code):
    part(page, "code").fill(code)
    part(page, "run").click()
    expect(part(page, "stop")).to_have_attribute("aria-disabled", "true", timeout=PATIENCE)


@pytest.mark.parametrize("game", PROJECT.games())
def test_every_lessons_cell_gives_in_the_browser_what_it_gives_in_a_kernel(visit, game):
    page = visit(f"notebooks/en/{game}/setup.html")
    for lesson in (p for p in PROJECT.pages() if p.game == game and kind_of(p.name).tried):
        cell, shown = run_whole(lesson)[-1]
        assert shown.narration() == cell.outputs[-1].data["text/plain"], lesson  # a kernel's
        answer = page.evaluate(RUN_THE_CELL_OF, lesson.name)
        assert answer.get("error") is None, lesson
        same = answer["html"] == steps_html(shown._steps, name="try")
        assert same, lesson


def test_a_reader_changes_a_bid_makes_mistakes_and_stops_a_loop(visit):
    page = visit(MUTINY, before=TRANSLATOR)
    lesson = part(page, "code").input_value()
    run(page, lesson.replace("Bid(Cleo, 1)", "Bid(Cleo, 3)"))
    output = part(page, "output")
    expect(output.locator(".kraken-story")).to_contain_text("Cleo wins the bid")
    expect(output.locator("[data-line]", has_text="Cleo wins the bid")).to_be_in_viewport()
    expect(part(page, "code")).to_be_in_viewport()
    output.locator("[data-step=next]").click()
    part(page, "code").press("ArrowLeft")
    expect(output.locator(".kraken-caption")).to_contain_text("5 guns in all")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    run(page, lesson.replace("Greta", "Gerta"))
    expect(part(page, "error")).to_contain_text("Line 3: NameError")
    expect(part(page, "error")).to_contain_text("Did you mean: 'Greta'?")
    expect(output).to_be_empty()

    run(page, lesson.replace("Bid(Cleo, 1)", "Bid(Cleo, 5)"))
    expect(output.locator(".kraken-stop")).to_be_in_viewport()
    expect(part(page, "status")).to_be_empty()

    run(page, HOSTILE)
    output.locator("[data-step=choice]").click()
    expect(part(page, "printed")).to_contain_text("<img src=x")
    expect(page.locator("#in")).to_have_count(0)
    with page.expect_download() as download:
        part(page, "files").locator("a").click()
    assert download.value.path().read_text() == "saved"

    part(page, "code").fill("while True: pass")
    part(page, "run").click()
    expect(part(page, "printed")).to_be_empty()
    part(page, "stop").click()
    expect(part(page, "status")).to_contain_text("Stopped")
    run(page, lesson)
    expect(output.locator(".kraken-story")).to_contain_text("Greta wins the bid")


def test_an_edit_is_kept_and_nothing_loads_or_runs_before_run(visit):
    page = visit(f"{MUTINY}?code=print(1)#try-it&code=print(1)&example=try")
    fetched = []
    page.context.on("request", lambda request: fetched.append(request.url))
    lesson = part(page, "code").input_value()
    assert lesson.startswith("appointed.play(")
    part(page, "code").fill("mine")
    page.reload()
    expect(part(page, "code")).to_have_value("mine")
    other = second_tab(page)
    part(page, "reset").click()
    expect(part(other, "code")).to_have_value(lesson)
    part(page, "undo").click()
    expect(part(other, "code")).to_have_value("mine")
    assert [url for url in fetched if "runtime/" in url or "practice-worker" in url] == []
