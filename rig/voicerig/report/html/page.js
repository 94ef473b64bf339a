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
  show(call, audio.currentTime);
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
  if (!place.closest(".set:not([hidden])") && box.value) {
    box.value = "";
    filter();
  }
  for (let fold = place.closest("details"); fold; fold = fold.parentElement.closest("details")) fold.open = true;
  place.scrollIntoView();
}

const box = document.getElementById("filter");
const sets = [...document.querySelectorAll(".set")];
let texts = null;

function filter() {
  const searched = ".heading, .reason, h4, .said, code";
  texts ??= sets.map((set) => [...set.querySelectorAll(searched)].map((part) => part.textContent).join(" ").toLowerCase());
  const words = box.value.toLowerCase().split(/\s+/).filter(Boolean);
  sets.forEach((set, at) => (set.hidden = !words.every((word) => texts[at].includes(word))));
  for (const section of document.querySelectorAll(".sets")) {
    section.hidden = words.length > 0 && !section.querySelector(".set:not([hidden])");
  }
  document.body.classList.toggle("filtering", words.length > 0);
  const matches = sets.filter((set) => !set.hidden).length;
  document.getElementById("matches").textContent = words.length ? `${matches} of ${sets.length} sets` : "";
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
box.addEventListener("input", filter);
addEventListener("hashchange", () => reveal(location.hash));

for (const audio of document.querySelectorAll("audio")) audio.controls = false;
for (const wave of document.querySelectorAll(".wave")) {
  const slider = { role: "slider", tabindex: 0, "aria-label": "Place in the call, in seconds", "aria-valuenow": 0 };
  for (const [name, value] of Object.entries(slider)) wave.setAttribute(name, value);
  wave.setAttribute("aria-valuemax", wave.dataset.seconds);
}
document.body.classList.add("scripted");
reveal(location.hash);
