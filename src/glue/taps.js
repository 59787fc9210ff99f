// A tap does what was under the finger, once, and a long press is not a tap. This is the one place that
// sees to it.

/** A second tap this soon and this near is the other half of a double tap. */
const ECHO_MS = 400;
const ECHO_PIXELS = 24;
/** A press this long that stays within the same distance is a long press. */
const HOLD_MS = 450;
/** Controls that people mean to press in quick succession. */
const REPEATS = "[role=gridcell], [data-repeats], [data-repeats] *";

/** @param {Event} event */
function controlOf({ target }) {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest("button, a, input, textarea, [role=gridcell], dialog");
}

export function guardTaps() {
  /** @type {{ control: Element | null, isEcho: boolean, isTouch: boolean, x: number, y: number, isHeld?: boolean } | undefined} */
  let press;
  let holdTimer = 0;
  let last = { time: -Infinity, x: 0, y: 0, repeats: false };

  /** @param {Event} event */
  const drop = (event) => (event.preventDefault(), event.stopImmediatePropagation());

  /** @param {PointerEvent} event */
  function pressed(event) {
    const control = controlOf(event);
    const isEcho =
      event.timeStamp - last.time < ECHO_MS &&
      Math.hypot(event.clientX - last.x, event.clientY - last.y) < ECHO_PIXELS &&
      !(last.repeats && control?.matches(REPEATS));
    press = { control, isEcho, isTouch: event.pointerType !== "mouse", x: event.clientX, y: event.clientY };
    stopWaiting();
    if (isEcho && press.isTouch) drop(event);
    else if (event.button === 0) holdTimer = window.setTimeout(hold, HOLD_MS);
  }

  const stopWaiting = () => clearTimeout(holdTimer);

  /** Sends `hold` to what is pressed. A control that has a use for it cancels it, and gets no click. */
  function hold() {
    stopWaiting();
    if (!press?.control || press.isHeld) return;
    press.isHeld = !press.control.dispatchEvent(new Event("hold", { bubbles: true, cancelable: true }));
  }

  /** @param {PointerEvent} event */
  function moved({ clientX, clientY }) {
    if (press && Math.hypot(clientX - press.x, clientY - press.y) > ECHO_PIXELS / 2) stopWaiting();
  }

  /**
   * Android's own long press, or a right click.
   * @param {Event} event
   */
  function askedForMenu(event) {
    if (press?.control !== controlOf(event)) return;
    hold();
    if (press.isHeld) event.preventDefault();
  }

  /** @param {MouseEvent} event */
  function clicked(event) {
    // A click from a key or a script has no press of its own.
    if (!press || event.detail === 0) return;
    const { control, isEcho, isTouch, isHeld } = press;
    press = undefined;
    // The system has counted a mouse's clicks already, by the player's own setting.
    if (isHeld || control !== controlOf(event) || (isEcho && (isTouch || event.detail > 1))) return drop(event);
    if (control)
      last = { time: event.timeStamp, x: event.clientX, y: event.clientY, repeats: control.matches(REPEATS) };
  }

  addEventListener("pointerdown", pressed, true);
  addEventListener("pointercancel", () => (press = undefined), true);
  addEventListener("pointermove", moved, true);
  addEventListener("pointerup", stopWaiting, true);
  addEventListener("contextmenu", askedForMenu, true);
  addEventListener("click", clicked, true);
}
