// The live page. It keeps no game: it sends lines to the laptop, and shows what comes back.

const SILENCE = 7000; // ms without a word from the laptop, after which the page is stale
const RETRY = 700;
const GUARD = 350; // ms after another's step in which a tap is taken to be aimed at the old screen
const SECOND_THOUGHTS = 2500; // the same for Undo and Next turn, which two players reach for at once
const SMALLEST = 1.3; // per cent of a television's height, for its type

const byId = (id) => document.getElementById(id);
const thingNamed = (key) => document.querySelector(`[data-thing="${CSS.escape(key)}"]`);
const playing = document.body.classList.contains("playing");
const token = () => crypto.getRandomValues(new Uint32Array(3)).join("");

// Some browsers refuse storage. Then this phone is a new one after each reload.
function kept(key, fresh) {
  try {
    if (fresh !== undefined) localStorage.setItem(key, fresh);
    return localStorage.getItem(key) ?? "";
  } catch {
    return fresh ?? "";
  }
}

const device = kept("device") || kept("device", token());
let name = kept("name");
let renamed = false; // and the laptop has yet to say whether the name is free
let socket = null;
let watchdog = null;
let seen = null; // what is on this screen, as the laptop named it
let pressed = null; // the same, and what was under the finger, when it came down
let shiftedAt = -Infinity;
let unshifted = null; // what was on this screen until then
let isNewResult = false; // it comes just ahead of the board
let keptLine = null; // a refused one, put back in the box to be edited
let unconfirmed = []; // sent again after any break; the laptop plays each only once

function connect() {
  const address = new URL("live", location.href);
  address.protocol = "ws:";
  address.search = new URLSearchParams({ device, name });
  const mine = (socket = new WebSocket(address));
  mine.onopen = () => unconfirmed.forEach(transmit);
  mine.onmessage = (event) => receive(JSON.parse(event.data));
  mine.onclose = () => reconnect(RETRY);
  expectWord();
}

function reconnect(after) {
  document.body.classList.add("stale");
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close();
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, after);
}

function expectWord() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => reconnect(0), SILENCE);
}

function receive(news) {
  expectWord();
  if (news.result) {
    update(byId("result"), news.result);
    isNewResult = true;
  }
  if (!news.seen) return;
  const own = unconfirmed.filter((sent) => sent.id in news.confirmed);
  unconfirmed = unconfirmed.filter((sent) => !own.includes(sent));
  const focused = document.activeElement?.dataset?.thing;
  for (const [id, html] of Object.entries(news.parts)) update(byId(id), html);
  if (focused) thingNamed(focused)?.focus({ preventScroll: true });
  if (own.length) unshifted = null;
  else if (seen && seen.steps !== news.seen.steps) [shiftedAt, unshifted] = [performance.now(), seen];
  seen = news.seen;
  document.body.classList.remove("stale");
  showWaiting();
  if (playing) follow(news, own);
  else fit();
  isNewResult = false;
}

function update(part, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  if (part.id === "board") patch(part, fresh.content);
  else part.replaceChildren(fresh.content);
}

// A step changes little of the board, and the rest need not be laid out again.
function patch(old, fresh) {
  const [were, are] = [[...old.childNodes], [...fresh.childNodes]];
  while (were.length && are.length && were.at(-1).isEqualNode(are.at(-1))) were.pop(), are.pop();
  const end = were.length ? were.at(-1).nextSibling : old.firstChild;
  are.forEach((node, index) => {
    const was = were[index];
    if (!was) old.insertBefore(node, end);
    else if (was.isEqualNode(node)) return;
    else if (was.cloneNode().isEqualNode(node.cloneNode())) patch(was, node);
    else was.replaceWith(node);
  });
  were.slice(are.length).forEach((node) => node.remove());
}

// Nobody can scroll a television, so its type shrinks until every list is whole.
function fit() {
  const clipped = (panel) => panel.scrollHeight > panel.clientHeight + 1;
  const panels = [...document.querySelectorAll("#board .panel")];
  byId("board").style.fontSize = "";
  for (let size = 2.2; size >= SMALLEST && panels.some(clipped); size -= 0.1) {
    byId("board").style.fontSize = `${size}vh`;
  }
}

function showWaiting() {
  const lines = unconfirmed.map((sent) => sent.line).filter(Boolean);
  byId("waiting").textContent = lines.length ? `Waiting to send: ${lines.join("; ")}` : "";
  document.body.classList.toggle("sending", unconfirmed.length > 0);
}

function follow(news, own) {
  if (renamed) byId("taken").textContent = name && name !== news.name ? `${name} is taken.` : "";
  if (renamed || document.activeElement !== byId("name")) byId("name").value = name = kept("name", news.name);
  renamed = false;
  for (const sent of own.filter((each) => each.thing && news.parts.menu)) {
    thingNamed(sent.thing)?.closest("svg")?.scrollIntoView(); // clear of the menu, for a second tap
  }
  for (const sent of own.filter((each) => each.line || isNewResult)) {
    const refused = news.confirmed[sent.id] === "refused";
    if (refused && !sent.tapped) byId("line").value ||= keptLine = sent.line;
    else if (!refused && byId("line").value === keptLine) byId("line").value = "";
    byId(news.parts.page ? "page" : "top").scrollIntoView();
  }
}

function transmit(message) {
  if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
}

function send(message, from = seen) {
  if (!from) return false;
  unconfirmed.push({ ...message, id: token(), seen: from });
  transmit(unconfirmed.at(-1));
  showWaiting();
  return true;
}

function aimedAt(element) {
  const control = element.closest("[data-thing], [data-line], [data-open], [data-option], [data-draft], [data-focus]");
  const data = (control ?? element.closest(".tappable")?.querySelector("[data-thing]"))?.dataset;
  return data && { ...data };
}

function act(aim, from) {
  if (aim.draft) {
    const [before, after = ""] = aim.draft.split("…");
    byId("line").value = before + after;
    byId("line").focus();
    byId("line").setSelectionRange(before.length, before.length);
    send({ open: "close" }, from);
  } else if (!unconfirmed.length) {
    send({ ...aim, tapped: true }, from); // one at a time, so that a double tap is one tap
  }
}

if (playing) {
  document.addEventListener("pointerdown", (event) => {
    const since = performance.now() - shiftedAt;
    if (event.target.closest("#always [data-line]")) {
      pressed = { aim: aimedAt(event.target), seen: (since < SECOND_THOUGHTS && unshifted) || seen };
    } else {
      pressed = { aim: since < GUARD && !event.target.closest("#menu") ? null : aimedAt(event.target), seen };
    }
  });
  document.addEventListener("click", (event) => {
    const { aim, seen: from } = event.detail && pressed ? pressed : { aim: aimedAt(event.target), seen };
    pressed = null;
    // The second half of a double tap is not meant, unless it is the same die or digit again.
    if (aim && (event.detail < 2 || event.target.closest(".face"))) act(aim, from);
  });
  document.addEventListener("keydown", (event) => {
    if (event.target.dataset.thing && [" ", "Enter"].includes(event.key)) {
      event.preventDefault();
      act(aimedAt(event.target), seen);
    }
  });
  byId("say").addEventListener("submit", (event) => {
    event.preventDefault();
    if (byId("line").value.trim() && send({ line: byId("line").value })) byId("line").value = "";
  });
  byId("name").addEventListener("change", (event) => {
    name = kept("name", event.target.value.trim().replace(/\s+/g, " "));
    renamed = true;
    reconnect(0);
  });
}

// A phone that has slept cannot know what it has missed.
document.addEventListener("visibilitychange", () => document.hidden || reconnect(0));
if (!playing) addEventListener("resize", fit);
addEventListener("online", () => reconnect(0));
addEventListener("offline", () => reconnect(RETRY));
connect();
