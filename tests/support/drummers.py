"""Plays a siege's notes in a real browser."""

#: A busy page takes a stroke late, as it would a real one, but the event has the time at which it was made.
_DRUM = """const [strokes, touch] = arguments, home = document.querySelector("script[src]").src;
const { clock } = await import(new URL("screens/siege/clock.js", home));
window.drummed = (async () => { for (const [ms, down, lane] of strokes) {
  const wait = ms - clock.at(performance.now());
  if (wait > 0) await new Promise((due) => setTimeout(due, wait));
  const key = { key: "dfjk"[lane], code: `Key${"DFJK"[lane]}`, cancelable: true };
  const event = touch ? new Event(down ? "pointerdown" : "pointerup")
    : new KeyboardEvent(down ? "keydown" : "keyup", key);
  Object.defineProperty(event, "timeStamp", { value: clock.origin + ms });
  (touch ? document.querySelectorAll(".lane")[lane] : document).dispatchEvent(event); } })()"""
_TAP_MS = 20


def drum(visitor, notes):
    """Start to play each note exactly, by key or by touch. The page's `drummed` resolves after the last."""
    strokes = [(each.time, True, each.lane) for each in notes]
    strokes += [(each.end or each.time + _TAP_MS, False, each.lane) for each in notes]
    visitor.js(_DRUM, sorted(strokes), visitor.touch)
