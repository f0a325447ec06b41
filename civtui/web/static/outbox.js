// Every send has an outcome. A line waits here until it has one, and stays if it was not played.

import { byId, isStale, kept, post, reconnect, token } from "./link.js";

const KEY = `outbox ${location.pathname}`;
const AT_ONCE = 6; // sends, which the laptop's limit on a message allows

let { waiting, unplayed } = JSON.parse(kept(KEY) || '{"waiting": [], "unplayed": []}');
const posted = new Set();
let isPosting = false;
let name = "";
let trouble = "";
let troubleInFull = "";

export const isWaiting = (aim) => waiting.some((each) => each.aim === aim);

// `says` is what a line was called on the screen. Anything else only works a menu.
export function send(message, seen, says = "", aim = "") {
  waiting.push({ message: { ...message, id: token(), seen }, says, aim });
  transmit();
  show();
}

// Gives each send that the news settles, with its outcome. The laptop plays none twice.
export function settle(news, isBack) {
  const settled = waiting.filter((each) => each.message.id in news.outcomes);
  waiting = waiting.filter((each) => !settled.includes(each));
  for (const each of settled) {
    Object.assign(each, news.outcomes[each.message.id]);
    if (["refused", "against"].includes(each.status)) unplayed.push(each);
  }
  if (isBack) posted.clear();
  [name, trouble, troubleInFull] = [news.name, "", ""];
  transmit();
  show();
  return settled;
}

export function dismiss(id) {
  unplayed = unplayed.filter((each) => each.message.id !== id);
  waiting = waiting.filter((each) => each.message.id !== id);
  show();
}

export function tellOf(briefly, inFull) {
  [trouble, troubleInFull] = [briefly, inFull];
  show();
}

// One request at a time, so that they arrive in order.
async function transmit() {
  const batch = waiting.map((each) => each.message).filter((each) => !posted.has(each.id)).slice(0, AT_ONCE);
  if (isPosting || isStale() || !batch.length) return;
  isPosting = true;
  batch.forEach((each) => posted.add(each.id));
  const status = await post(batch);
  isPosting = false;
  if (status === 204) transmit();
  else if ([400, 413].includes(status)) refuse(batch);
  else reconnect();
}

function refuse(batch) {
  const why = { status: "refused", why: "The laptop could not read it." };
  settle({ name, outcomes: Object.fromEntries(batch.map((each) => [each.id, why])) }, false);
}

function show() {
  const lines = waiting.filter((each) => each.says);
  kept(KEY, JSON.stringify({ waiting: lines, unplayed }));
  document.body.classList.toggle("sending", waiting.length > 0);
  const counts = [trouble && lines.length && `${lines.length} waiting`, unplayed.length && `${unplayed.length} not played`];
  const status = [trouble, ...counts].filter(Boolean).join(" · ");
  byId("status").textContent = status || name || "Connecting…";
  byId("status").classList.toggle("troubled", Boolean(status));
  byId("touch").textContent = troubleInFull;
  byId("outbox").replaceChildren(...unplayed.map(row), ...(trouble ? lines : []).map(row));
}

function row(sent) {
  const item = byId("sent").content.cloneNode(true);
  item.querySelector("b").textContent = sent.says;
  item.querySelector("span").textContent = sent.status ? `Not played. ${sent.why}` : "Waiting to be sent.";
  const button = item.querySelector("button");
  button.dataset.dismiss = sent.message.id;
  if (!sent.status) button.textContent = "Do not send";
  if (!sent.status && posted.has(sent.message.id)) button.remove(); // it may have been played
  return item;
}
