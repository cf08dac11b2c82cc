"""Each test has a server of its own, so that it can stall it or publish a new build on it."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import PHONE, UNHURRIED
from tests.browser.hosts import hosting
from tests.browser.test_accessibility import AXE, RUN

GAME, OTHER = "notebooks/en/kraken-up", "notebooks/en/feed-the-kraken"
PATIENCE = 60_000
FEW = re.compile(r"^static/|/(index|ship|rules)\.html|app\.json").search
COPIES = "caches.keys().then((names) => names.filter((name) => name.includes('offline.json')))"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile Safari/604.1"
# As the first release did it: no engine, the front page too, and no checksum on a file.
OLD_SAVE = """async (site) => {
  const address = new URL("offline.json", location.href).href;
  const { book } = await (await fetch(address)).json();
  book.files["index.html"] = "0";
  const cache = await caches.open(`${address}#1700000000000`);
  for (const file in book.files)
    await cache.put(site + file, new Response(await (await fetch(site + file)).blob()));
  await navigator.serviceWorker.register(`${site}service-worker.js`);
  await navigator.serviceWorker.ready;
  await cache.put(address, new Response(JSON.stringify({ extra: false, ...book })));
}"""


@pytest.fixture
def host():
    with hosting() as host:
        host.listed = FEW
        yield host


@pytest.fixture
def phone(browser):
    contexts = []

    def phone(before="", **options):
        contexts.append(browser.new_context(viewport=PHONE, **options))
        contexts[-1].add_init_script(UNHURRIED + before)
        return contexts[-1].new_page()

    yield phone
    for context in contexts:
        context.close()


@pytest.fixture
def page(phone):
    return phone()


def save(page, host, game=GAME):
    page.goto(f"{host.site}{game}/index.html")
    page.click("[data-offline=save]")
    expect(page.locator("[data-offline=saved]")).to_be_visible(timeout=PATIENCE)


def until(page, holds):
    while not holds():
        assert page.evaluate("performance.now()") < PATIENCE
        page.wait_for_timeout(50)


def whole_copies(page):
    whole = "(name) => caches.match(name.split('#')[0], { cacheName: name }).then(Boolean)"
    return [name for name in page.evaluate(COPIES) if page.evaluate(whole, name)]


def publish(host, game=GAME):
    """A build with another script, which a page knows by its version."""
    host.edits["static/terms.js"] = b"globalThis.build = 'new';"
    for name in ("index", "ship" if game == GAME else "rules"):
        host.edit(f"{game}/{name}.html", "<h1>", "<h1>NEW ")
        host.edit(f"{game}/{name}.html", "?v=", "?v=2")


def builds(page):
    """That of the page, and that of its scripts."""
    own = "new" if "NEW" in page.inner_text("h1") else "old"
    return own, page.evaluate("globalThis.build ?? 'old'")


def forget_all_that_is_not_stored(page):
    tools = page.context.new_cdp_session(page)
    tools.send("ServiceWorker.enable")
    tools.send("ServiceWorker.stopAllWorkers")


def test_when_the_server_stalls_only_the_page_itself_is_waited_for(page, host):
    host.listed = lambda name: True
    page.goto(f"{host.site}{GAME}/index.html")
    expect(page.locator("[data-offline=save]")).to_contain_text(re.compile(r"\(\d\d MB\)"))
    save(page, host)
    page.goto(f"{host.site}{GAME}/faq.html")

    host.stall()  # halfway: this page came from the network
    forget_all_that_is_not_stored(page)
    page.fill("[data-search=input]", "mermaid")
    page.locator("a[data-search=result][href*='faq.html']").first.click()
    page.locator(".kraken-entry:has(:target) [data-show]").click()
    expect(page.locator("kraken-steps .kraken-picture svg")).to_be_visible()
    page.goto(f"{host.site}{GAME}/print.html")
    expect(page.locator("[data-print]")).to_be_visible()
    page.goto(f"{host.site}{GAME}/ship.html")
    page.locator(".kraken-play-on").first.click()
    expect(page.locator(".board .kraken-picture svg")).to_be_visible(timeout=PATIENCE)

    page.goto(f"{host.site}{GAME}/referee.html?dispute=ship&players=2&arrivals=1&ships=17&v=1")
    expect(page.locator("[data-says=sentence]")).to_contain_text("17", timeout=PATIENCE)
    expect(page.locator(".loading")).not_to_contain_text("download")

    pages = {f"{GAME}/{name}.html" for name in ("print", "ship", "practice", "referee")}
    saved = json.loads(host.content(f"{GAME}/offline.json"))
    others = set(host.asked) - {*saved["book"]["files"], *saved["practice"]["files"]}
    assert set(host.asked) - others <= pages


@pytest.mark.parametrize("trouble", ["stalled", "down"])
def test_the_root_and_an_unsaved_page_list_what_is_saved(page, host, trouble):
    save(page, host)
    host.stall(lambda name: trouble == "stalled")
    host.down = trouble == "down"
    for address in ("", "notebooks/en/index.html", f"{OTHER}/rules.html#rule-mutiny.tie"):
        page.goto(host.site + address)
        expect(page.locator("[data-offline=shelf] a")).to_have_text(["Kraken Up English"])
    page.evaluate(AXE.contents()["axe.min.js"].decode())
    assert page.evaluate(RUN) == []
    other = page.context.new_page()
    other.goto(host.site)
    other.click("[data-offline=shelf] a")
    expect(other.locator("[data-offline=saved]")).to_be_visible()

    page.click("button")
    said = {"stalled": "Waiting for the connection", "down": "still no connection"}[trouble]
    expect(page.locator("[role=status]")).to_contain_text(said)
    host.recover()
    if trouble == "down":
        page.click("button")
    expect(page.locator(":target")).to_have_id("rule-mutiny.tie")


def test_the_list_is_in_the_readers_language(phone, host):
    page = phone(locale="fi-FI")
    save(page, host)
    host.down = True
    for address, lang in (("", "fi"), ("notebooks/fr/kraken-up/ship.html", "fr")):
        page.goto(host.site + address)
        expect(page.locator("html")).to_have_attribute("lang", lang)
        expect(page.locator("h1")).not_to_have_text("Saved on this device")


def test_a_host_that_strips_html_works_offline_too(page, host):
    host.strips = True
    save(page, host)
    page.goto(f"{host.site}{GAME}/ship.html")
    assert page.url.endswith("/ship")
    host.down = True
    page.reload()
    page.locator("[data-step=next]").first.click()
    expect(page.locator("[data-step=count]").first).to_contain_text("2/")
    page.goto(f"{host.site}{GAME}/")
    expect(page.locator("[data-offline=saved]")).to_be_visible()


def test_a_reload_gets_a_new_build_and_two_saved_games_never_mix(page, host):
    save(page, host, OTHER)
    save(page, host)
    before = set(page.evaluate(COPIES))
    publish(host)
    publish(host, OTHER)
    host.asked.clear()
    page.reload()
    assert builds(page) == ("new", "new")
    until(page, lambda: set(whole_copies(page)) - before)
    assert f"{GAME}/rules.html" not in host.asked  # it has not changed

    host.down = True
    page.goto(f"{host.site}{GAME}/ship.html")
    assert builds(page) == ("new", "new")
    page.goto(f"{host.site}{OTHER}/rules.html")
    assert builds(page) == ("old", "old")


def test_an_open_page_keeps_its_build_until_it_is_closed(page, host):
    save(page, host)
    (old,) = page.evaluate(COPIES)
    page.goto(f"{host.site}{GAME}/ship.html")
    publish(host)
    other = page.context.new_page()
    other.goto(f"{host.site}{GAME}/index.html")
    until(other, lambda: len(whole_copies(other)) == 2)
    other.reload()
    forget_all_that_is_not_stored(other)
    script = "fetch('../../../static/terms.js').then((answer) => answer.text())"
    assert "'new'" in other.evaluate(script)
    assert "'new'" not in page.evaluate(script)
    page.close()
    other.reload()
    until(other, lambda: old not in other.evaluate(COPIES))


def test_a_copy_of_the_first_release_works_and_is_replaced_whole(page, host):
    page.goto(f"{host.site}{GAME}/index.html")
    page.evaluate(OLD_SAVE, host.site)
    (old,) = page.evaluate(COPIES)
    publish(host)
    host.stall()
    page.goto(host.site)
    page.click("[data-offline=shelf] a")
    expect(page.locator("[data-offline=saved]")).to_be_visible()
    page.goto(f"{host.site}{GAME}/ship.html")
    assert builds(page) == ("old", "old")
    host.recover()
    until(page, lambda: set(whole_copies(page)) - {old})
    host.down = True
    page.reload()
    assert builds(page) == ("new", "new")


def begin_and_get_stuck(page, host):
    page.goto(f"{host.site}{GAME}/index.html")
    host.stall(lambda name: name == f"{GAME}/ship.html")
    page.click("[data-offline=save]")
    until(page, lambda: f"{GAME}/ship.html" in host.asked)
    expect(page.locator("[data-offline=status]")).to_contain_text("Saving…")


def test_a_save_goes_on_after_its_page_is_left(page, host):
    begin_and_get_stuck(page, host)
    page.goto("about:blank")
    host.recover()
    page.goto(f"{host.site}{OTHER}/rules.html")
    until(page, lambda: whole_copies(page))
    assert "static/preview.png" not in host.asked  # it had come already
    host.down = True
    page.goto(f"{host.site}{GAME}/ship.html")
    assert builds(page) == ("old", "old")
    expect(page.locator("kraken-steps").first).to_be_visible()


def test_a_save_that_stalls_says_that_it_stopped_and_can_go_on(page, host):
    page.clock.install()
    begin_and_get_stuck(page, host)
    page.clock.fast_forward(30_000)
    expect(page.locator("[data-offline=status]")).to_contain_text("Saving stopped")
    expect(page.locator("[data-offline=saved]")).to_be_hidden()
    host.down = True
    page.reload()
    expect(page.locator("[data-offline=shelf] li")).to_contain_text("Saving stopped")
    host.recover()
    page.reload()
    expect(page.locator("[data-offline=saved]")).to_be_visible(timeout=PATIENCE)


def test_a_save_can_be_called_off(page, host):
    page.add_init_script("window.setTimeout = () => 0")  # so that it never gives up by itself
    begin_and_get_stuck(page, host)
    page.get_by_role("button", name="Cancel saving").click()
    expect(page.locator("[data-offline=save]")).to_be_enabled()
    expect(page.locator("[data-offline=remove]")).to_be_hidden()
    expect(page.locator("[data-offline=status]")).to_be_empty()
    assert page.evaluate(COPIES) == []


@pytest.mark.parametrize(("name", "content"), [(f"{GAME}/ship.html", None), ("static/faq.js", b"")])
def test_a_file_that_is_missing_or_of_another_build_leaves_nothing(page, host, name, content):
    host.edits[name] = content
    page.goto(f"{host.site}{GAME}/index.html")
    page.click("[data-offline=save]")
    expect(page.locator("[data-offline=status]")).to_contain_text("nothing was saved")
    expect(page.locator("[data-offline=saved]")).to_be_hidden()
    assert page.evaluate(COPIES) == []


@pytest.mark.parametrize(
    ("agent", "granted", "app", "told"),
    [
        (IPHONE, False, False, ["seven days without a visit", "storage of its own"]),
        (IPHONE, True, False, ["storage of its own"]),
        (IPHONE, False, True, ["short of room"]),
        (None, True, False, []),
    ],
)
def test_the_page_says_what_may_become_of_the_copy(phone, host, agent, granted, app, told):
    before = f"""navigator.standalone = {json.dumps(app)};
      let lasting = false;
      StorageManager.prototype.persist = async () => lasting = {json.dumps(granted)};
      StorageManager.prototype.persisted = async () => lasting;"""
    page = phone(before, user_agent=agent)
    host.listed = lambda name: name.endswith("index.html")
    save(page, host)
    expect(page.locator("[data-caveat]:visible")).to_have_text([re.compile(each) for each in told])


def test_a_game_can_be_added_to_the_home_screen(visit):
    page = visit(f"{GAME}/index.html")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    manifest = json.loads(found["data"])
    assert found["errors"] == []
    assert (manifest["short_name"], manifest["start_url"]) == ("Kraken Up", "index.html")
    width = "async (src) => (await createImageBitmap(await (await fetch(src)).blob())).width"
    assert [page.evaluate(width, icon["src"]) for icon in manifest["icons"]] == [192, 512]
