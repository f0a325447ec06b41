// Which taps are meant. None counts unless its player can have read what it lands on.

const TARGETS = "[data-thing], [data-line], [data-open], [data-option], [data-draft], [data-local], [data-dismiss]";
const READING = 450; // ms
const SECOND_THOUGHTS = 2500; // for Undo and Next turn, which two players reach for at once
const FINGER = 30; // px

let last = { at: -Infinity, x: 0, y: 0, pad: null }; // the latest tap, or the latest answer to it
let shift = { at: -Infinity, places: new Set(), seen: null }; // how things were before another's step
let pressed = null;

const aimOf = (element) => JSON.stringify({ ...element.dataset });
const padOf = (element) => ("repeats" in element.dataset ? (element.closest("#pad, #lists, #views")?.id ?? null) : null);

function placeOf(element) {
  const { left, top } = element.getBoundingClientRect();
  return `${aimOf(element)} ${element.closest("#pad") ? element.textContent : ""} ${Math.round(left)} ${Math.round(top)}`;
}

// Call before the page changes. What is on the map stays where it is.
export function placesNow() {
  return new Set([...document.querySelectorAll(`:is(#pad, #lists) :is(${TARGETS})`)].map(placeOf));
}

export function noteOthersStep(places, seen) {
  shift = { at: performance.now(), places, seen };
}

// A finger that has not moved has not read the answer to its tap either.
export function noteOwnAnswer() {
  last.at = performance.now();
  shift.seen = null;
}

// `act` gets what was tapped, and the screen that its player had seen.
export function onTap(act, seenNow, notice) {
  document.addEventListener("pointerdown", (event) => {
    pressed = judge(event, seenNow());
  });
  document.addEventListener("click", (event) => {
    const element = event.target.closest(TARGETS);
    const tap = event.detail ? pressed : element && { element, seen: seenNow() };
    pressed = null;
    if (!tap) return;
    if (event.detail) last = { at: performance.now(), x: event.clientX, y: event.clientY, pad: padOf(tap.element) };
    if (tap.hasMoved) notice("That had just moved, so nothing was played.");
    else if (!tap.isDouble) act(tap.element, tap.seen);
  });
  document.addEventListener("keydown", (event) => {
    if (event.target.matches("[role=button]") && [" ", "Enter"].includes(event.key)) {
      event.preventDefault();
      act(event.target.closest(TARGETS), seenNow());
    }
  });
}

function judge(event, seen) {
  const element = event.target.closest(TARGETS);
  if (!element) return null;
  const now = performance.now();
  const isStill = Math.hypot(event.clientX - last.x, event.clientY - last.y) < FINGER;
  const isOnOnePad = last.pad && last.pad === padOf(element);
  const isDouble = isStill && now - last.at < READING && !isOnOnePad;
  const canMove = element.closest("#pad, #lists");
  const hasMoved = canMove && now - shift.at < READING && !shift.places.has(placeOf(element));
  const isContested = "contested" in element.dataset && now - shift.at < SECOND_THOUGHTS;
  return { element, isDouble, hasMoved, seen: (isContested && shift.seen) || seen };
}
