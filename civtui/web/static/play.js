// The page to play: it sends taps and lines, and shows what comes back.

import { byId, isStale, listen } from "./link.js";
import * as map from "./map.js";
import * as outbox from "./outbox.js";
import * as taps from "./taps.js";

const NOTICE = 3000; // ms
const MARKS = ["held", "reach", "chance"]; // that a menu puts on the board
const body = document.body.classList;

let seen = null; // what is on this screen, as the laptop named it
let places = null; // of its targets, before the latest change
let hadPieces = false;
let inHand = []; // the keys of the things that the latest menu was about
let refusal = null; // this phone's latest, while its choices are on the pad
let noticeEnds = null;
let isLeaving = false; // the history's entry for an open menu

const LOCAL = {
  flip: () => map.flip(),
  in: map.zoomIn,
  out: map.zoomOut,
  whole: map.wholeOrClose,
  unfold: () => unfold(!body.contains("unfolded")),
  phone() {
    byId("phone").hidden = !byId("phone").hidden;
    keepHistory();
  },
};

function notice(text) {
  byId("notice").textContent = text;
  clearTimeout(noticeEnds);
  noticeEnds = setTimeout(() => (byId("notice").textContent = ""), NOTICE);
}

function act(element, from) {
  const { local, dismiss, draft, line, thing, option, open, says } = element.dataset;
  const aim = JSON.stringify([line, thing, option, open]);
  if (local) return LOCAL[local]();
  if (dismiss) return outbox.dismiss(dismiss);
  if (draft) return begin(draft);
  if (line && element.closest("#board") && byId("pad").querySelector("[data-asks]")) return notice("Answer below first, or go back.");
  if (!from || (isStale() && !line)) return notice("That needs the laptop, which is out of touch.");
  if (outbox.isWaiting(aim) && !("repeats" in element.dataset)) return notice("That is waiting to be sent.");
  if (line && refusal && element.closest(".keys")) outbox.dismiss(refusal); // one of its choices
  const label = line ? (says ?? element.textContent.trim()) : "";
  outbox.send({ line, thing, option, open, tapped: true }, from, label, aim);
  if (isStale()) notice("It will be sent when the laptop is back.");
}

// A line for the player to finish, with the cursor in its gap.
function begin(draft) {
  const [before, after = ""] = draft.split("…");
  byId("line").value = before + after;
  byId("line").focus();
  byId("line").setSelectionRange(before.length, before.length);
  notice(draft.includes("…") || draft.endsWith(" ") ? "Finish the line below, then tap Play." : "Change the line below, or add your dice. Then tap Play.");
  outbox.send({ open: "close" }, seen);
}

function unfold(whole) {
  body.toggle("unfolded", whole);
  byId("unfold").textContent = whole ? "Less" : "More";
}

// A question, a refusal or a verdict is shown whole. The board can wait for those.
function showResult() {
  const result = byId("result");
  unfold(false);
  body.remove("has-more");
  result.scrollTop = 0;
  body.toggle("has-more", result.scrollHeight > result.clientHeight + 2); // which narrows it
  const told = [...result.querySelectorAll(".result > :not(.working)")].at(-1);
  const isCut = told?.getBoundingClientRect().bottom > result.getBoundingClientRect().bottom;
  if (isCut && result.querySelector(".whole")) unfold(true);
}

function showWhetherPadGoesOn() {
  const keys = byId("pad").querySelector(".keys");
  byId("pad").classList.toggle("goes-on", Boolean(keys) && keys.scrollHeight - keys.scrollTop > keys.clientHeight + 8);
}

function thingsCalled(keys, within) {
  const wanted = new Set(keys);
  const holds = (each) => wanted.has(each.dataset.thing) || each.dataset.holds?.split("|").some((key) => wanted.has(key));
  return wanted.size ? [...within.querySelectorAll("[data-thing]")].filter(holds) : [];
}

function showHeld(isOwnDoing) {
  const menu = byId("pad").querySelector("[data-held]");
  const keysFor = (mark) => menu?.dataset[mark]?.split("|").filter(Boolean) ?? [];
  for (const mark of MARKS) for (const each of thingsCalled(keysFor(mark), byId("board"))) each.classList.add(mark);
  const held = keysFor("held");
  byId("map").classList.toggle("painting", Boolean(menu) && "paints" in menu.dataset);
  if (!isOwnDoing) return;
  const piece = thingsCalled((held.length ? held : inHand).slice(-1), byId("map")).at(-1);
  const isForTheMap = menu && "picks" in menu.dataset && (piece || !held.length);
  if (isForTheMap && byId("map").firstChild) map.flip(false);
  if (menu) unfold(false);
  if (piece && !byId("map").matches(".painting")) map.follow(piece);
  inHand = held;
}

function answer(sent) {
  const { id, line, tapped } = sent.message;
  refusal = ["refused", "against"].includes(sent.status) ? id : null;
  if (sent.status === "ignored") notice(sent.why);
  if (sent.status === "refused" && line && !tapped && !byId("line").value) {
    byId("line").value = byId("line").dataset.kept = line;
  } else if (["ok", "asks"].includes(sent.status) && line && byId("line").value === byId("line").dataset.kept) {
    byId("line").value = "";
  }
}

// The browser's Back closes whatever is open, so the history has one entry for that.
const wayBack = () => document.querySelector("#phone:not([hidden]) [data-local], [data-open=back]");

function keepHistory() {
  if (isLeaving) return;
  if (wayBack() && !history.state) history.pushState("open", "");
  else if (!wayBack() && history.state) {
    isLeaving = true;
    history.back();
  }
}

addEventListener("popstate", () => {
  const wasOurs = isLeaving;
  isLeaving = false;
  if (wasOurs) keepHistory();
  else if (!byId("phone").hidden) LOCAL.phone();
  else if (wayBack()) act(wayBack(), seen);
});

byId("say").addEventListener("submit", (event) => {
  event.preventDefault();
  const line = byId("line").value.trim();
  if (!line || !seen) return;
  outbox.send({ line }, seen, line);
  byId("line").value = "";
  if (isStale()) notice("It will be sent when the laptop is back.");
});

byId("who").addEventListener("submit", (event) => {
  event.preventDefault();
  if (byId("name").value.trim() && seen) outbox.send({ name: byId("name").value }, seen);
  byId("name").blur();
  LOCAL.phone();
});

byId("pad").addEventListener("scroll", showWhetherPadGoesOn, true);
map.onPaint((element) => act(element, seen));
taps.onTap(act, () => seen, notice);
listen({
  patches: ["map", "lists", "pad"],
  trouble: outbox.tellOf,
  before(changed) {
    if (changed.join() === "result") return;
    places = taps.placesNow();
    hadPieces = Boolean(byId("map").querySelector(".piece"));
    for (const each of document.querySelectorAll(MARKS.map((mark) => `.${mark}`).join())) {
      each.classList.remove(...MARKS);
      if (!each.classList.length) each.removeAttribute("class");
    }
  },
  news(news, changed, isBack) {
    if (changed.includes("result")) showResult();
    if (!news.seen) return;
    const own = outbox.settle(news, isBack);
    own.forEach(answer);
    if (own.length) taps.noteOwnAnswer();
    else if (seen && seen.steps !== news.seen.steps) taps.noteOthersStep(places, seen);
    if (seen?.menu !== news.seen.menu) byId("pad").querySelector(".keys")?.scrollTo(0, 0);
    showWhetherPadGoesOn();
    if (changed.includes("map")) map.fit();
    if (!hadPieces || seen?.game !== news.seen.game || seen.focus !== news.seen.focus) map.follow();
    showHeld(own.length > 0);
    if (document.activeElement !== byId("name")) byId("name").value = news.name;
    seen = news.seen;
    keepHistory();
  },
});
