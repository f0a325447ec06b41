// The line to the laptop. A page keeps no game: it shows the parts that it is sent.

const SILENCE = 7000; // ms without a word from the laptop, after which the page is stale
const RETRY = 700;
const PING = 8000; // ms between signs of life, without which the laptop gives a page up
const TROUBLES = {
  404: ["Address closed", "This address opens no game now. Ask for the new code."],
  503: ["No room", "Too many pages are open. Close one."],
};
const OUT_OF_TOUCH = ["Out of touch", "Out of touch with the laptop. Trying again…"];

export const byId = (id) => document.getElementById(id);
export const token = () => crypto.getRandomValues(new Uint32Array(3)).join("");

// Some browsers refuse storage. Then this phone is a new one after each reload.
export function kept(key, fresh) {
  try {
    if (fresh !== undefined) localStorage.setItem(key, fresh);
    return localStorage.getItem(key) ?? "";
  } catch {
    return fresh ?? "";
  }
}

const address = `live?${new URLSearchParams({ device: kept("device") || kept("device", token()), page: token() })}`;
const parts = {};
let listener = null;
let stream = null;
let watchdog = null;
let postedAt = 0;

// The listener is told `before` a part changes, of `news` afterwards, and of any `trouble`.
export function listen(wanted) {
  listener = wanted;
  // A phone that has slept cannot know what it has missed.
  document.addEventListener("visibilitychange", () => document.hidden || reconnect(0));
  addEventListener("online", () => reconnect(0));
  connect();
}

// Gives the status, which is 0 if the laptop was not reached.
export async function post(sends) {
  postedAt = performance.now();
  try {
    return (await fetch(address, { method: "POST", body: JSON.stringify(sends), signal: AbortSignal.timeout?.(SILENCE) })).status;
  } catch {
    return 0;
  }
}

export async function reconnect(after = RETRY) {
  document.body.classList.add("stale");
  stream.close();
  clearTimeout(watchdog);
  watchdog = setTimeout(connect, after);
  const trouble = TROUBLES[await post([])] ?? OUT_OF_TOUCH;
  if (isStale()) listener.trouble(...trouble);
}

export const isStale = () => document.body.classList.contains("stale");

function connect() {
  stream = new EventSource(address);
  stream.onmessage = (event) => receive(JSON.parse(event.data));
  stream.onerror = () => reconnect();
  expectWord();
}

function expectWord() {
  clearTimeout(watchdog);
  watchdog = setTimeout(() => reconnect(0), SILENCE);
}

function receive(news) {
  expectWord();
  if (performance.now() - postedAt > PING) post([]);
  if (!news.parts) return;
  const changed = Object.keys(news.parts).filter((id) => news.parts[id] !== parts[id]);
  listener.before?.(changed);
  Object.assign(parts, news.parts);
  for (const id of changed) if (byId(id) && !byId(id).hasAttribute("data-part")) update(byId(id), parts[id]);
  for (const inner of document.querySelectorAll("[data-part]")) {
    if (inner.shows !== parts[inner.id]) inner.innerHTML = inner.shows = parts[inner.id];
  }
  const isBack = Boolean(news.seen) && isStale();
  if (isBack) document.body.classList.remove("stale");
  listener.news(news, changed, isBack);
}

function update(part, html) {
  const fresh = document.createElement("template");
  fresh.innerHTML = html;
  if (listener.patches.includes(part.id)) patch(part, fresh.content);
  else part.replaceChildren(fresh.content);
}

// A step changes little, and the rest need not be laid out again, nor lose the finger that is on it.
function patch(old, fresh) {
  const [were, are] = [[...old.childNodes], [...fresh.childNodes]];
  while (were.length && are.length && were.at(-1).isEqualNode(are.at(-1))) were.pop(), are.pop();
  const end = were.length ? were.at(-1).nextSibling : old.firstChild;
  are.forEach((node, index) => {
    const was = were[index];
    if (!was) old.insertBefore(node, end);
    else if (was.isEqualNode(node)) return;
    else if (node.nodeType !== Node.ELEMENT_NODE || !was.cloneNode().isEqualNode(node.cloneNode())) was.replaceWith(node);
    else if (!node.hasAttribute("data-part")) patch(was, node);
  });
  were.slice(are.length).forEach((node) => node.remove());
}
