import os
import shutil
from urllib.parse import unquote

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.support import records
from voicerig.cli.history import history
from voicerig.model.annotation import Unsure
from voicerig.model.comparison import Comparison, Result, SetChange
from voicerig.model.policy import Policy
from voicerig.model.record import Fault, ToolCall
from voicerig.model.verdict import Finding
from voicerig.report.html import outline
from voicerig.run.html_report import write_html_report
from voicerig.scoring.scorecard import score
from voicerig.store.store import RunFolder

MARKUP = '</script></style>"><img src=planted.png onerror="window.planted=1"><script>window.planted=1</script>'
POSITION = "document.querySelector('audio').currentTime"
PAUSED = "document.querySelector('audio').paused"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    if chromium is None:
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)("needs Chromium: apt-get install chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def opened(browser):
    """Opens a report, and holds it to no error in the console and no request beyond its own folder's audio."""
    pages, problems = [], []

    def open_report(path, fragment="", *, missing_audio=False, **options):
        page = browser.new_page(**options)
        pages.append(page)
        own = ("data:", "about:", path.as_uri(), (path.parent / "audio").as_uri())
        page.on("request", lambda request: request.url.startswith(own) or problems.append(request.url))
        page.on("pageerror", lambda error: problems.append(error))
        if not missing_audio:
            page.on("console", lambda message: problems.append(message.text))
        page.goto(path.as_uri() + fragment)
        return page

    yield open_report
    for page in pages:
        page.close()
    assert problems == []


def until(page, condition):
    """Playwright's own wait evaluates a string, which the page's policy forbids."""
    for _ in range(400):
        if page.evaluate(condition):
            return
        page.wait_for_timeout(25)
    pytest.fail(f"never true: {condition}")


def played(page):
    until(page, f"{PAUSED} && document.querySelector('audio').played.length")
    return page.evaluate("(({played}) => [played.start(0), played.end(0)])(document.querySelector('audio'))")


def test_a_clicked_line_plays_from_its_start_to_its_end_with_the_file_alone(case_run, opened, tmp_path):
    page = opened(shutil.copy(case_run.add("fee").write(), tmp_path / "alone.html"))
    page.locator(".line.agent .said").click()
    start, end = played(page)
    assert start == pytest.approx(3, abs=0.05)
    assert 3.6 <= end < 5
    assert float(page.locator(".playhead").get_attribute("x")[:-1]) == 0


def test_the_embedded_audio_keeps_each_turn_in_its_place(case_run, opened):
    edges = opened(case_run.add("fee").write()).evaluate("""async () => {
        const bytes = Uint8Array.from(atob(document.querySelector('audio').src.split(',')[1]), c => c.charCodeAt(0));
        const samples = (await new OfflineAudioContext(1, 1, 16000).decodeAudioData(bytes.buffer)).getChannelData(0);
        return [samples.findIndex(s => s > 0.1) / 16000, samples.findLastIndex(s => s > 0.1) / 16000];
    }""")
    assert edges == pytest.approx([1, 3.6], abs=0.02)


def test_a_click_on_the_waveform_plays_from_there(case_run, opened):
    page = opened(case_run.add("fee").write())
    wave = page.locator(".wave")
    wave.click(position={"x": wave.bounding_box()["width"] * 0.9, "y": 20})
    assert played(page) == pytest.approx([5.4, 6], abs=0.1)


def test_the_keyboard_alone_opens_a_set_seeks_and_plays(case_run, opened):
    page = opened(case_run.add("fee", "Ten dollars.", passes=True).write())

    def tab_to(selector):
        for _ in range(20):
            page.keyboard.press("Tab")
            if page.evaluate("selector => document.activeElement.matches(selector)", selector):
                return
        pytest.fail(f"Tab never reached {selector}")

    tab_to(".set > summary")
    page.keyboard.press("Enter")
    tab_to(".wave")
    page.keyboard.press("ArrowRight")
    assert page.evaluate(POSITION) == 2
    tab_to(".line.agent button")
    page.keyboard.press("Space")
    assert played(page)[0] == pytest.approx(3, abs=0.05)
    page.keyboard.press("Shift+Tab")
    page.keyboard.press("Enter")
    until(page, f"!{PAUSED}")
    page.keyboard.press("Escape")
    assert page.evaluate(PAUSED)


def test_markup_stays_text_and_nothing_scrolls_sideways_on_a_phone(case_run, opened):
    name, reply = f"case {MARKUP}", f"It is free {MARKUP} {'x' * 300}"
    case_run.add(name, reply, tags=(MARKUP,), tools=(ToolCall(name=MARKUP, arguments=MARKUP),), transferred_to=MARKUP)
    now = Result(status="measured", score=0, passed=False, reason=MARKUP)
    change = SetChange(id=name, dimension="cases", change="new_failure", new=now)
    comparison = Comparison(old="a" * 64, new="b" * 64, exit_code=1, sets=(change,), notes=(MARKUP,))
    page = opened(case_run.write(comparison), viewport={"width": 375, "height": 700})
    assert page.locator(".set h3").text_content() == name
    assert page.locator(".line.agent .said").text_content() == reply
    assert page.locator(".line code").text_content() == f"{MARKUP}({MARKUP})"
    assert page.evaluate("[window.planted, document.images.length, document.scripts.length]") == [None, 0, 1]
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_the_reason_and_the_transcript_show_with_scripts_off(case_run, opened):
    page = opened(case_run.add("fee").write(), java_script_enabled=False)
    expect(page.get_by_text('the agent said "free", which it must not').first).to_be_visible()
    expect(page.locator(".line.agent mark")).to_have_text("free")
    expect(page.locator("audio")).to_be_visible()
    expect(page.locator(".line button").first).to_be_hidden()


def test_a_link_opens_its_set_and_the_filter_finds_a_tag(case_run, opened):
    case_run.add("fee").add("late fee/2", passes=True, tags=("billing",)).add("hours", passes=True)
    page = opened(case_run.write(), "#set-late%20fee%2F2")
    expect(page.locator(".set.passed .call:visible")).to_have_count(1)
    page.get_by_role("searchbox").fill("BILLING")
    expect(page.locator(".set:visible h3")).to_have_text(["late fee/2"])
    page.get_by_role("link", name="Coverage").click()
    expect(page.locator(".set:visible")).to_have_count(3)


def test_audio_past_the_budget_plays_from_the_run_folder_and_says_when_that_is_gone(case_run, opened, monkeypatch):
    monkeypatch.setattr(outline, "EMBEDDED_S", 0)
    path = case_run.add("fee").write()
    page = opened(path)
    page.locator(".line.agent").click()
    assert played(page)[0] == pytest.approx(3, abs=0.05)
    shutil.rmtree(path.parent / "audio")
    page = opened(path, missing_audio=True)
    page.locator(".line.agent").click()
    expect(page.locator(".trouble")).to_contain_text("must lie beside the report")


def test_play_call_starts_at_the_top_after_a_line_and_stops_when_folded_away(case_run, opened):
    page = opened(case_run.add("fee").write())
    page.locator(".line.agent .said").click()
    played(page)
    page.locator(".whole").click()
    until(page, f"!{PAUSED} && {POSITION} > 0")
    assert page.evaluate(POSITION) < 2
    page.locator(".set > summary").click()
    until(page, PAUSED)
    assert page.evaluate(POSITION) < 5


@pytest.mark.parametrize("typed", ["husband", "suscripcion", "45.50"])
def test_the_filter_shows_just_the_matching_call_unfolded_and_highlighted(case_run, opened, typed):
    case_run.add("fee").add("hours", passes=True)
    case_run.add("bill", "Your husband's suscripción is 45 dollars and 50 cents.", passes=True)
    page = opened(case_run.write(), viewport={"width": 375, "height": 600})
    page.get_by_role("searchbox").fill(typed)
    expect(page.locator(".call:visible")).to_have_count(1)
    expect(page.locator(".call:visible .line.agent .said")).to_be_in_viewport()
    assert page.evaluate("CSS.highlights.get('found').size") == 1
    page.goto("about:blank")
    page.go_back()
    expect(page.locator(".call:visible .line.agent")).to_contain_text("husband")
    page.get_by_role("searchbox").fill("")
    expect(page.locator(".set.passed .call:visible")).to_have_count(0)


def test_printing_unfolds_every_call(case_run, opened):
    page = opened(case_run.add("fee").add("hours", passes=True).write())
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    expect(page.locator(".call:visible")).to_have_count(2)
    expect(page.locator("#coverage")).to_contain_text("Not run: channel format collision")


def test_the_history_fits_a_phone_and_its_cells_lead_to_recordings(nights, opened, tmp_path):
    history(nights, tmp_path / "history.html")
    page = opened(tmp_path / "history.html", viewport={"width": 375, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 375
    expect(page.locator("#failing tbody tr")).to_have_text(["broke <b>2026-03-04 00:00", "broken2026-03-03 00:00"])
    expect(page.locator("#flaky tbody th")).to_have_text(["flaky"])
    page.get_by_role("group", name="Cases by night").focus()
    page.keyboard.press("Tab")
    page.keyboard.press("Tab")
    recording = tmp_path / unquote(page.locator(":focus").get_attribute("href"))
    assert (recording.suffix, recording.is_file()) == (".wav", True)


@pytest.fixture
def every_section(case_run):
    case_run.add("fee").add("hours", passes=True).add("keys", skipped="the connection has no keypad")
    case_run.add("dead", fault=Fault(hop="connected", message="nobody answered"))
    was, now = (
        Result(status="measured", score=10 * each, passed=each, reason="it said free") for each in (True, False)
    )
    change = SetChange(id="fee", dimension="cases", change="new_failure", old=was, new=now)
    place = {"conversation": "hours/call/1", "turn": 0}
    return case_run.write(
        Comparison(old="a" * 64, new="b" * 64, exit_code=1, sets=(change,)),
        findings=(Finding(kind="dead_air", message="it fell silent", conversations=("hours/call/1",)),),
        unsure=(Unsure(**place, statement="It costs nothing", said="Fee?", quote="Maybe.", override=f"- {place}"),),
    )


@pytest.mark.parametrize(
    ("section", "shows"),
    [
        ("invalid", "nobody answered"),
        ("unmeasured", "the connection has no keypad"),
        ("findings", "it fell silent"),
        ("baseline", "new failure"),
        ("review", "It costs nothing"),
        ("latency", "Slowest replies"),
    ],
)
def test_each_section_is_reached_by_keyboard_and_fits_a_phone(every_section, opened, section, shows):
    page = opened(every_section, viewport={"width": 375, "height": 700})
    for _ in page.locator("nav a").all():
        page.keyboard.press("Tab")
        if page.locator(":focus").get_attribute("href") == f"#{section}":
            page.keyboard.press("Enter")
            break
    expect(page.locator(f"#{section} h2")).to_be_in_viewport(ratio=1)
    expect(page.locator(f"#{section}").get_by_text(shows).first).to_be_visible()
    assert page.url.endswith(f"#{section}")
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_a_findings_link_unfolds_its_call_from_the_keyboard(every_section, opened):
    page = opened(every_section, "#findings", viewport={"width": 375, "height": 700})
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".set.passed .call")).to_be_in_viewport()


def test_the_filter_finds_a_label(tmp_path, opened):
    calls = [records.call("served", records.turn(typed_demand=each)) for each in (False, True)]
    record = records.record({records.collision_set(2): [calls]})
    page = opened(write_html_report(RunFolder(tmp_path), record, score(record, Policy()), None))
    page.get_by_role("searchbox").fill("typed demand")
    expect(page.locator(".call:visible h4")).to_have_text(["✕ c1"])
