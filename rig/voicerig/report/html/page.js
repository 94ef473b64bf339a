"use strict";
// Plays and filters. The page reads the same without it, and it writes no markup.

const TAIL_S = 0.1; // a line's last sound fades after its last voiced frame
const STEP_S = 2;

let playing = null; // {call, audio, button, end, started}: one call sounds at a time

const clock = (seconds) => `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
const lengthOf = (call) => Number(call.querySelector(".wave").dataset.seconds);

function show(call, at) {
  const wave = call.querySelector(".wave");
  wave.querySelector(".playhead").setAttribute("x", `${(100 * at) / lengthOf(call)}%`);
  wave.setAttribute("aria-valuenow", Math.floor(at));
  call.querySelector(".time").textContent = `${clock(at)} / ${clock(lengthOf(call))}`;
  for (const line of call.querySelectorAll(".line[data-start]")) {
    const within = at >= Number(line.dataset.start) && at < Number(line.dataset.end);
    line.classList.toggle("sounding", within && playing?.call === call);
  }
}

function stop() {
  if (!playing) return;
  const { call, audio, button } = playing;
  playing = null;
  audio.pause();
  button.setAttribute("aria-pressed", "false");
  if (!button.matches(".whole")) audio.currentTime = 0; // a line leaves no place for "Play call" to go on from
  show(call, audio.currentTime);
}

function stopIfOutOfView() {
  if (playing?.call.closest("[hidden], details:not([open])")) stop();
}

function follow() {
  if (!playing?.started) return;
  const { call, audio, end } = playing;
  if (audio.ended || audio.currentTime >= end) stop();
  else show(call, audio.currentTime);
}

function seek(call, at) {
  const audio = call.querySelector("audio");
  const within = Math.min(Math.max(at, 0), lengthOf(call));
  audio.currentTime = within;
  show(call, within);
}

// A recording is decoded when it is first wanted. Playing waits for that, so that it never starts from the top.
function loaded(audio) {
  if (audio.readyState > 0) return Promise.resolve();
  return new Promise((resolve, reject) => {
    audio.addEventListener("loadedmetadata", resolve, { once: true });
    audio.addEventListener("error", reject, { once: true });
    if (audio.dataset.src) audio.src = audio.dataset.src;
    audio.preload = "auto";
    audio.load();
  });
}

async function play(call, button, start, end = Infinity) {
  stop();
  const audio = call.querySelector("audio");
  const own = (playing = { call, audio, button, end, started: false });
  const trouble = call.querySelector(".trouble[role]");
  trouble.textContent = "";
  button.setAttribute("aria-pressed", "true");
  try {
    await loaded(audio);
    if (playing !== own) return; // another click took over
    seek(call, start);
    own.started = true;
    await audio.play();
  } catch {
    if (playing !== own) return;
    stop();
    trouble.textContent = audio.dataset.src
      ? "This recording cannot be played: the run folder’s audio/ must lie beside the report."
      : "This browser could not play the recording.";
  }
  const frame = () => {
    if (playing !== own) return;
    follow();
    requestAnimationFrame(frame);
  };
  requestAnimationFrame(frame);
}

function toggleCall(call) {
  const button = call.querySelector(".whole");
  const at = call.querySelector("audio").currentTime;
  if (playing?.button === button) stop();
  else play(call, button, at < lengthOf(call) - TAIL_S ? at : 0);
}

function toggleLine(call, line) {
  const button = line.querySelector("button");
  if (playing?.button === button) stop();
  else play(call, button, Number(line.dataset.start), Number(line.dataset.end) + TAIL_S);
}

// Opens whatever hides the place that a link names.
function reveal(hash) {
  const place = document.getElementById(hash.slice(1));
  if (!place) return;
  if (box.value && (place.closest("[hidden]") || !place.closest(".set"))) {
    box.value = "";
    filter();
  }
  for (let fold = place.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  place.scrollIntoView();
}

const box = document.getElementById("filter");
const sets = [...document.querySelectorAll(".set")];
const SEARCHED = ".heading, .reason, h4, .said, .result, code";
const ACCENTS = /\p{M}/gu;
let index = null;
let unfolded = []; // by the filter, which folds them again

// Letter for letter, so that a place in the result is the same place in the text.
const plain = (text) =>
  text.replace(/[^ -^`-~]/g, (each) => (each === "_" ? " " : (each.normalize("NFD").replace(ACCENTS, "")[0] ?? " ")))
    .replace(/./g, (each) => each.toLowerCase()[0]);
const partsOf = (element) => [...element.querySelectorAll(SEARCHED)];
const textOf = (element) => plain(partsOf(element).map((part) => part.textContent).join(" "));
// A recogniser writes 45.50 as "45.50", "45,50" or "45 dollars and 50 cents".
const patternFor = (word) =>
  new RegExp(word.replace(/[\\^$*+?()[\]{}|]/g, "\\$&").replace(/(?<=\d)[.,](?=\d)|\./g, (dot, at, all) =>
    /\d[.,]\d/.test(all.slice(Math.max(at - 1, 0), at + 2)) ? "\\D{1,13}" : "\\."), "g");

function rangesIn(element, patterns) {
  return partsOf(element).flatMap((part) => {
    const walker = document.createTreeWalker(part, NodeFilter.SHOW_TEXT);
    const ranges = [];
    while (walker.nextNode()) {
      for (const found of patterns.flatMap((each) => [...plain(walker.currentNode.data).matchAll(each)])) {
        const range = new Range();
        range.setStart(walker.currentNode, found.index);
        range.setEnd(walker.currentNode, found.index + found[0].length);
        ranges.push(range);
      }
    }
    return ranges;
  });
}

function filter() {
  index ??= sets.map((set) => ({
    set,
    name: plain(set.querySelector(".heading").textContent),
    summary: textOf(set.querySelector("summary")),
    calls: [...set.querySelectorAll(".call")].map((call) => ({ call, text: textOf(call) })),
  }));
  const patterns = plain(box.value).split(/\s+/).filter(Boolean).map(patternFor);
  const holds = (text) => patterns.every((each) => text.search(each) >= 0);
  for (const fold of unfolded) fold.open = false;
  unfolded = [];
  const shown = [];
  for (const { set, name, summary, calls } of index) {
    const own = calls.filter(({ text }) => holds(`${name} ${text}`));
    const matching = new Set(own.length || !holds(summary) ? own : calls);
    set.hidden = !matching.size && !holds(summary);
    for (const each of calls) each.call.hidden = !matching.has(each);
    if (patterns.length) shown.push(...[...matching].map(({ call }) => call));
  }
  for (const call of shown) {
    for (let fold = call.closest("details"); fold; fold = fold.parentElement.closest("details")) {
      if (!fold.open) unfolded.push(fold);
      fold.open = true;
    }
  }
  for (const section of document.querySelectorAll(".sets")) {
    section.hidden = patterns.length > 0 && !section.querySelector(".set:not([hidden])");
  }
  document.body.classList.toggle("filtering", patterns.length > 0);
  document.getElementById("matches").textContent = patterns.length ? `${shown.length} call${shown.length === 1 ? "" : "s"}` : "";
  const ranges = shown.flatMap((call) => rangesIn(call, patterns));
  CSS.highlights?.set("found", ranges.reduce((all, range) => all.add(range), new Highlight()));
  (ranges[0]?.startContainer.parentElement ?? shown[0])?.scrollIntoView({ block: "nearest" });
  stopIfOutOfView();
}

function unfoldToPrint() {
  const folded = [...document.querySelectorAll("details:not([open])")];
  for (const fold of folded) fold.open = true;
  addEventListener("afterprint", () => folded.forEach((fold) => (fold.open = false)), { once: true });
}

document.addEventListener("click", (event) => {
  const near = (selector) => event.target.closest(selector);
  const call = near(".call");
  if (near("a[href^='#']")) {
    reveal(near("a").hash);
  } else if (near(".whole")) {
    toggleCall(call);
  } else if (near(".wave")) {
    const { left, width } = near(".wave").getBoundingClientRect();
    play(call, call.querySelector(".whole"), (lengthOf(call) * (event.clientX - left)) / width);
  } else if (near(".line[data-start]") && (near("button") || getSelection().isCollapsed)) {
    toggleLine(call, near(".line"));
  }
});

document.addEventListener("keydown", (event) => {
  if (event.key === "Escape") stop();
  if (!event.target.matches(".wave") || event.altKey || event.ctrlKey || event.metaKey) return;
  const call = event.target.closest(".call");
  const at = call.querySelector("audio").currentTime;
  const to = { ArrowLeft: at - STEP_S, ArrowRight: at + STEP_S, Home: 0, End: lengthOf(call) }[event.key];
  if (to !== undefined) seek(call, to);
  else if (event.key === " " || event.key === "Enter") toggleCall(call);
  else return;
  event.preventDefault();
});

document.addEventListener("timeupdate", follow, true); // a hidden tab draws no frames
document.addEventListener("toggle", stopIfOutOfView, true);
box.addEventListener("input", filter);
addEventListener("beforeprint", unfoldToPrint);
addEventListener("pageshow", () => setTimeout(() => box.value && filter())); // Back refills the box, with no event
addEventListener("hashchange", () => reveal(location.hash));

for (const audio of document.querySelectorAll("audio")) audio.controls = false;
for (const wave of document.querySelectorAll(".wave")) {
  const slider = { role: "slider", tabindex: 0, "aria-label": "Place in the call, in seconds", "aria-valuenow": 0 };
  for (const [name, value] of Object.entries(slider)) wave.setAttribute(name, value);
  wave.setAttribute("aria-valuemax", wave.dataset.seconds);
}
document.body.classList.add("scripted");
reveal(location.hash);
