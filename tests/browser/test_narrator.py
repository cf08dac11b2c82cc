"""The narrator, on a clock that the test moves and with voices that it makes up."""

import json
from itertools import pairwise

import pytest
from playwright.sync_api import expect

import kraken_rules
from kraken_rules.teach import companion_of
from tests.browser.conftest import second_tab

ROUTINES = companion_of(kraken_rules.game("feed-the-kraken")).routines
DEVICE = """(({ voices, ends, locks }) => {
  Object.assign(window, { spoken: [], heard: [], voices, chimes: 0, locked: 0 });
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
    getVoices: () => window.voices.map((each) => each.lang ? each : { lang: each }),
    speak(speech) {
      const { lang, name, fault } = speech.voice;
      spoken.push([lang, speech.text]);
      heard.push({ name, at: Date.now() });
      if (fault === "error") setTimeout(speech.onerror, 10, { error: "synthesis-failed" });
      else if (ends && fault !== "stalls") setTimeout(speech.onend, 1000);
    },
    cancel() {},
  }) });
  OscillatorNode.prototype.start = () => chimes++;
  OscillatorNode.prototype.stop = () => {};
  navigator.wakeLock.request = async () => {
    if (!locks) throw new DOMException("no", "NotAllowedError");
    return locked++, { release: () => locked-- };
  };
})"""


def made_up(name, lang, **more):
    return {"name": name, "voiceURI": name, "lang": lang, "localService": True} | more


def opened(visit, voices, lang="en", ticks=(), ends=True, locks=True):
    device = json.dumps({"voices": voices, "ends": ends, "locks": locks})
    page = visit(
        f"notebooks/{lang}/feed-the-kraken/table.html#routine-meeting", before=f"{DEVICE}({device})"
    )
    for code in ticks:
        page.check(f"[data-tongue={code}] input")
    page.clock.install(time=0)
    page.clock.pause_at(1)
    return page


def narrator(visit, routine, voices=("en-GB", "fi-FI"), lang="fi", **how):
    page = opened(visit, voices, lang, **how)
    page.click(f"#routine-{routine} [data-do=start]")
    return page


def lines(routine, lang="fi"):
    return [line.words.to(lang) for line in ROUTINES[routine].lines]


@pytest.mark.parametrize("ends", [True, False], ids=["speech ends", "no end event"])
@pytest.mark.parametrize("routine", ["meeting", "conversion", "guns_stash", "cult_cabin_search"])
def test_a_routine_is_spoken_to_its_end_in_the_pages_language(visit, routine, ends):
    page = narrator(visit, routine, ends=ends)
    assert page.evaluate("locked") == 1
    page.clock.run_for(240_000)
    expect(page.locator("dialog")).to_be_hidden()
    assert page.evaluate("spoken") == [["fi-FI", line] for line in lines(routine)]
    assert page.evaluate("chimes") == 0


def test_the_pirates_get_twenty_seconds_and_the_host_can_pause_and_repeat(visit):
    page = narrator(visit, "meeting")
    timer = page.locator("[role=timer]")
    for _second in range(60):
        if timer.inner_text() != "20":
            page.clock.run_for(1000)
    page.clock.run_for(5000)
    page.click("[data-do=pause]")
    said = page.evaluate("spoken")
    page.clock.run_for(60_000)
    expect(timer).to_have_text("15")
    page.click("[data-do=resume]")
    page.clock.run_for(14_000)
    expect(timer).to_have_text("1")
    assert page.evaluate("spoken") == said
    page.click("[data-do=repeat]")
    assert page.evaluate("spoken") == [*said, said[-1]]

    page.reload()
    expect(page.locator("#narrated")).to_have_text(said[-1][1])
    expect(page.locator("[data-do=resume]")).to_be_visible()


def test_with_no_voice_for_the_language_it_says_so_and_chimes(visit):
    page = narrator(visit, "meeting", voices=["en-US", "fil-PH"])
    expect(page.locator("#narrated")).to_have_text(lines("meeting")[0])
    page.clock.run_for(240_000)
    assert page.evaluate("[spoken, chimes]") == [[], len(lines("meeting")) + 2]
    expect(page.locator("[data-note=mute]")).to_be_visible()


def test_it_warns_when_the_screen_may_go_to_sleep(visit):
    expect(
        narrator(visit, "meeting", locks=False).locator("dialog [data-note=sleepy]")
    ).to_be_visible()
    expect(narrator(visit, "meeting").locator("dialog [data-note=sleepy]")).to_be_hidden()


# Several languages

FOUR = {"en": "eng-US-f000", "fi": "fin", "nl": "dut_NL", "fr": "fra-FRA"}


def test_each_line_is_said_in_every_ticked_language_before_its_pause_starts(visit):
    page = narrator(visit, "conversion", [*FOUR.values()], "en", ticks=("fr", "fi", "nl"))
    script = list(zip(*(lines("conversion", lang) for lang in FOUR), strict=True))
    expect(page.locator("#narrated p")).to_have_text(script[0])
    page.clock.run_for(240_000)
    assert page.evaluate("spoken") == [
        [tag, words] for line in script for tag, words in zip(FOUR.values(), line, strict=True)
    ]
    # Each speech takes a second. The leader gets 15 s to choose, and 15 s with the convert.
    silences = [(b["at"] - a["at"]) / 1000 - 1 for a, b in pairwise(page.evaluate("heard"))]
    assert silences[3::4] == [8, 4, 15, 8, 15, 4]
    assert [each for index, each in enumerate(silences) if index % 4 != 3] == [0] * 21
    assert page.evaluate("[chimes, locked]") == [0, 0]
    expect(page.locator("[data-note=several]")).to_be_visible()


def test_a_pause_between_two_languages_stops_the_rest_and_going_on_starts_the_line_again(visit):
    page = narrator(visit, "meeting", lang="en", ticks=["fi"])
    page.click("[data-do=pause]")
    page.clock.run_for(60_000)
    page.click("[data-do=resume]")
    page.clock.run_for(3000)
    assert [tag for tag, _words in page.evaluate("spoken")] == ["en-GB", "en-GB", "fi-FI"]


def test_the_ticks_outlast_a_new_game_and_follow_in_another_tab(visit):
    page = opened(visit, ["en-GB", "nl-BE"], ticks=["nl"])
    other = second_tab(page)
    page.uncheck("[data-tongue=en] input")
    expect(other.locator("[data-tongue=en] input")).not_to_be_checked()
    expect(other.locator("[data-tongue=nl] input")).to_be_disabled()  # one has to stay
    page.once("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="New game").click()
    page.reload()
    page.locator(".tabs").get_by_text("Narrator").click()
    page.click("#routine-meeting [data-do=start]")
    assert page.evaluate("spoken") == [["nl-BE", lines("meeting", "nl")[0]]]


def test_a_ritual_stored_before_there_were_languages_opens_where_it_was(visit):
    stored = json.dumps({"format": 1, "part": 3, "narrating": ["routine-meeting", 2]})
    before = f"localStorage['kraken-rules/feed-the-kraken/table'] = '{stored}'"
    page = visit("notebooks/en/feed-the-kraken/table.html", before=before)
    expect(page.locator("#narrated")).to_have_text("Pirates, open your eyes and find each other.")
    expect(page.locator("dialog [data-note=mute]")).to_be_visible()


# Voices

ALBERT = made_up("Albert", "en-US", default=True)
# A device's voices as they arrive, and the one to pick.
DEVICES = [
    ([ALBERT, made_up("Bad News", "en-US"), made_up("Eddy", "en-GB"), made_up("X", "en_GB")], "X"),
    ([made_up("Bulles", "en-US"), made_up("Samantha", "en-US")], "Samantha"),
    ([made_up("Far", "en", localService=False, default=True), made_up("Near", "EN-us")], "Near"),
    ([made_up("Daniel", "en-GB"), made_up("Own", "eng-US-f000", default=True)], "Own"),
    ([made_up("Far", "en", localService=False), ALBERT], "Far"),
    ([ALBERT, made_up("Old", "enm")], None),
]


def test_the_best_voice_is_picked_however_late_it_arrives(visit):
    page = opened(visit, [])
    expect(page.locator("[data-note=mute]")).to_be_visible()
    for voices, best in DEVICES:
        page.evaluate(
            "all => { voices = all; speechSynthesis.dispatchEvent(new Event('voiceschanged')) }",
            voices,
        )
        expect(page.locator("[data-note=mute]")).to_be_visible(visible=best is None)
        expect(page.locator("[data-tongue=en] select")).not_to_contain_text("Albert")
        if best:
            page.click("[data-tongue=en] [data-do=try]")
            assert page.evaluate("heard.at(-1).name") == best


def test_the_hosts_choice_is_remembered_and_reads_the_examples_too(visit, site):
    page = opened(visit, [made_up("Daniel", "en-GB"), made_up("Other", "en-IE")])
    page.select_option("[data-tongue=en] select", label="Other")
    page.reload()
    page.click("[data-tongue=en] [data-do=try]")
    assert page.evaluate("heard.map(each => each.name)") == ["Other"]
    page.goto(f"{site}notebooks/en/feed-the-kraken/mutiny.html")
    page.locator("[data-step=voice]").first.check()
    assert page.evaluate("heard.map(each => each.name)") == ["Other"]


def test_a_language_without_a_voice_is_shown_and_named_while_the_rest_is_spoken(visit):
    page = narrator(visit, "meeting", ["en-GB"], "en", ticks=["fi"])
    expect(page.locator("#narrated [lang=fi]")).to_have_text(lines("meeting")[0])
    expect(page.locator("dialog [data-note=voiceless]")).to_contain_text("not spoken: Suomi.")
    page.clock.run_for(240_000)
    assert [words for _tag, words in page.evaluate("spoken")] == lines("meeting", "en")
    expect(page.locator("[data-note=voiceless]")).to_be_visible()


@pytest.mark.parametrize("fault", ["error", "stalls"])
def test_speech_that_fails_is_explained_on_the_stage_and_chimes_lead_on(visit, fault):
    broken = made_up("Broken", "en-GB", fault=fault, localService=fault == "error")
    page = narrator(visit, "meeting", [broken], "en")
    page.clock.run_for(5000)
    expect(page.locator("dialog [data-note=failed]")).to_be_in_viewport()
    expect(page.locator("dialog [data-note=failed]")).to_contain_text("did not work: English.")
    page.clock.run_for(240_000)
    expect(page.locator("dialog")).to_be_hidden()
    assert page.evaluate("chimes") == len(lines("meeting")) + 2


def test_the_pause_waits_for_a_slow_voice_that_sends_no_events(visit):
    page = opened(visit, ["en-GB"], ends=False)
    page.evaluate("speechSynthesis.speaking = true")
    page.click("#routine-meeting [data-do=start]")
    page.clock.run_for(14_000)
    expect(page.locator("[role=timer]")).to_have_text("")
    page.clock.run_for(5000)
    expect(page.locator("[role=timer]")).not_to_have_text("")
