// The page to watch. Nobody can scroll a television, so what does not fit is cut, and it says so.

import { byId, listen } from "./link.js";

const TELEVISION = matchMedia("(min-width: 60rem) and (orientation: landscape)");
const LIST_TYPES = [1.6, 1.35, 1.15, 1]; // times the least
const FEWEST_ROWS = [6, 3, 1]; // that a list keeps while a less important one can give some up
const LEAST_ZOOM = 0.92; // below which the least type would not fit a hex or a square
const ROOMY_ZOOM = 1.95; // from which small labels can have the least type
const MOST_OF_WIDTH = 0.66; // for the map

const overflows = (box) => box.scrollHeight > box.clientHeight + 1 || box.scrollWidth > box.clientWidth + 1;

function fit() {
  for (const each of document.querySelectorAll(".cut")) each.classList.remove("cut");
  for (const each of document.querySelectorAll(".more")) each.remove();
  fitMap();
  if (!TELEVISION.matches) return;
  const result = byId("result");
  cut(() => overflows(result), result.firstElementChild, ".result > :not(.figure, .lead, .items), li", 0, "on the laptop or a phone");
  while (overflows(byId("recent")) && cutLast([...byId("recent").children], 0));
  fitLists();
}

function fitMap() {
  const [map, board] = [byId("map"), byId("board")];
  const picture = map.querySelector(":scope > svg");
  byId("cut").textContent = "";
  if (!picture) return;
  const { width, height } = picture.viewBox.baseVal;
  const least = parseFloat(getComputedStyle(document.body).fontSize);
  const across = board.clientWidth * (TELEVISION.matches ? MOST_OF_WIDTH : 1);
  const down = TELEVISION.matches ? board.clientHeight - (map.querySelector(".key") ? 2 * least : 0) : Infinity;
  const whole = Math.min(across / width, down / height);
  const zoom = Math.max(whole, (LEAST_ZOOM * least) / 24);
  map.style.setProperty("--zoom", zoom);
  map.style.setProperty("--least-type", `${least / zoom + 0.05}px`);
  map.style.setProperty("--map-width", `${Math.max(Math.min(across, width * zoom), 24 * least)}px`);
  map.classList.toggle("tight", zoom < (ROOMY_ZOOM * least) / 24);
  if (zoom > whole && TELEVISION.matches) {
    byId("cut").textContent = "Only part of the map fits.";
    centre(map, [...map.querySelectorAll(".piece")].map((each) => each.getBoundingClientRect()));
  }
}

function centre(map, pieces) {
  const view = map.getBoundingClientRect();
  const middle = (from, to) => (Math.min(...pieces.map((each) => each[from])) + Math.max(...pieces.map((each) => each[to])) - view[from] - view[to]) / 2;
  if (pieces.length) map.scrollBy(middle("left", "right"), middle("top", "bottom"));
}

// The type is as large as fits. At its least, the last lists give up their last rows.
function fitLists() {
  const lists = byId("lists");
  const panels = [...lists.children];
  const isTooTall = (panel) => panel.getClientRects().length > 1 || panel.offsetHeight > lists.clientHeight;
  const isFull = () => overflows(lists) || panels.some(isTooTall);
  for (const size of LIST_TYPES) {
    lists.style.setProperty("--list-type", `${size}em`);
    if (!isFull()) return;
  }
  for (const panel of panels) cut(() => isTooTall(panel), panel, "tbody tr, li", 1);
  for (const fewest of FEWEST_ROWS) {
    for (const panel of [...panels].reverse()) cut(isFull, panel, "tbody tr, li", fewest);
  }
}

function cut(isFull, within, selector, fewest, where = "") {
  const rows = [...(within?.querySelectorAll(selector) ?? [])];
  while (isFull() && cutLast(rows, fewest)) {
    const more = within.querySelector(".more") ?? within.appendChild(document.createElement("p"));
    more.className = "more";
    more.textContent = `and ${within.querySelectorAll(".cut").length} more ${where}`;
  }
}

function cutLast(rows, fewest) {
  const shown = rows.filter((each) => !each.classList.contains("cut"));
  if (shown.length > fewest) shown.at(-1).classList.add("cut");
  return shown.length > fewest;
}

addEventListener("resize", fit);
listen({
  patches: [],
  trouble: (_, text) => (byId("status").textContent = text),
  news(news, changed) {
    if (news.seen) byId("status").textContent = "";
    if (changed.length) fit();
  },
});
