// Panning and zooming the map, and keeping the piece in hand in view.

import { byId } from "./link.js";

const FOR_A_FINGER = 1.12; // at which a square or a hex is 44 pixels across
const MOST = 3;
const STEP = 1.3;

const map = byId("map");
const board = byId("board");
let zoom = FOR_A_FINGER;
let wanted = null; // by the player, who has then had enough of the map choosing for itself
let pinch = null;

const picture = () => map.querySelector(":scope > svg");
const room = () => map.clientWidth - byId("views").offsetWidth;

export function flip(toLists = !board.classList.contains("listing")) {
  board.classList.toggle("listing", toLists);
  byId("flip").textContent = toLists ? "Map" : "Lists";
}

export const zoomIn = () => zoomTo(zoom * STEP);
export const zoomOut = () => zoomTo(zoom / STEP);
export const wholeOrClose = () => zoomTo(zoom < FOR_A_FINGER ? FOR_A_FINGER : 0);

// Unless told otherwise it is as large as a finger needs, or as there is room for.
export function fit() {
  if (!picture()) return;
  const { width, height } = picture().viewBox.baseVal;
  const roomy = height > width ? room() / width : Math.min(room() / width, (1.5 * map.clientHeight) / height);
  scale(wanted ?? Math.min(MOST, Math.max(FOR_A_FINGER, roomy)));
}

// It moves only if the piece cannot be seen.
export function follow(piece = map.querySelector(".piece")) {
  if (!piece) return;
  const [at, view] = [piece.getBoundingClientRect(), map.getBoundingClientRect()];
  const right = view.left + room();
  if (at.left < view.left || at.right > right || at.top < view.top || at.bottom > view.bottom) {
    map.scrollBy((at.left + at.right - view.left - right) / 2, (at.top + at.bottom - view.top - view.bottom) / 2);
  }
}

function scale(to) {
  zoom = to;
  map.style.setProperty("--zoom", zoom);
}

// About a point of the view, as far out as the whole map.
function zoomTo(to, x = room() / 2, y = map.clientHeight / 2) {
  const { width, height } = picture().viewBox.baseVal;
  const [was, left, top] = [zoom, map.scrollLeft + x, map.scrollTop + y];
  scale((wanted = Math.min(MOST, Math.max(to, Math.min(room() / width, map.clientHeight / height, FOR_A_FINGER)))));
  map.scrollTo((left * zoom) / was - x, (top * zoom) / was - y);
}

function spread([one, other]) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY);
}

function middle([one, other]) {
  return [(one.clientX + other.clientX) / 2, (one.clientY + other.clientY) / 2];
}

map.addEventListener("touchstart", ({ touches }) => {
  pinch = touches.length === 2 ? { zoom: zoom / spread(touches), at: middle(touches) } : null;
}, { passive: true });

map.addEventListener("touchmove", (event) => {
  if (!pinch || event.touches.length !== 2) return;
  if (event.cancelable) event.preventDefault();
  const [[x, y], view] = [middle(event.touches), map.getBoundingClientRect()];
  map.scrollBy(pinch.at[0] - x, pinch.at[1] - y);
  pinch.at = [x, y];
  zoomTo(pinch.zoom * spread(event.touches), x - view.left, y - view.top);
}, { passive: false });

// While a menu paints, one finger picks each thing that it is dragged over, once.
export function onPaint(pick) {
  let stroke = null;
  const under = ({ clientX, clientY }) => document.elementFromPoint(clientX, clientY)?.closest("#map [data-thing]");
  map.addEventListener("pointerdown", (event) => {
    stroke = event.isPrimary && map.matches(".painting") ? { first: under(event), done: new Set() } : null;
  });
  map.addEventListener("pointermove", (event) => {
    const element = stroke && event.buttons && under(event);
    if (!element || (element === stroke.first && !stroke.done.size)) return;
    for (const each of [stroke.first, element]) {
      if (!each || stroke.done.has(each.dataset.thing)) continue;
      stroke.done.add(each.dataset.thing);
      if (!each.matches(".held")) pick(each);
    }
  });
}

addEventListener("resize", fit);
