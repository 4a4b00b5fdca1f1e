"""A player who follows the hints with a finger, and knows only what the page shows, in English."""

from collections import Counter
from time import monotonic, sleep

_SEEN = """(() => {
  const one = (query) => document.querySelector(query);
  const all = (query) => [...document.querySelectorAll(query)];
  const middle = (element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const path = one(".arrow path");
  const line = path?.getAttribute("d").match(/-?[\\d.]+/g).map(Number);
  const lit = all('.place[data-glow="hint"], .place[data-glow="selected"]');
  const start = line && lit.find((tile) => {
    const [x, y] = middle(tile);
    return Math.abs(x - line[0]) < 2 && Math.abs(y - line[1]) < tile.offsetHeight / 2 + 2;
  });
  const [source, goal] = start ? [middle(start), line.slice(4, 6)] : [];
  const under = (point) => document.elementFromPoint(...point);
  const isFree = start && start.contains(under(source)) && under(goal)?.closest(".board, .rack");
  const buttons = all("#table [data-button]:enabled").filter((button) => button.offsetWidth);
  return {
    is_turn: document.title.includes("Your turn"),
    is_over: Boolean(one(".sheet:not([hidden]) .row .score")),
    is_moving: document.getAnimations().length > 0 || Boolean(one(".copy")),
    message: one(".message")?.textContent ?? "",
    tiles: all(".place.tile").map((tile) => tile.dataset.id + tile.dataset.glow).join(),
    arrow: isFree && !under(goal).closest("button") ? [source, goal] : null,
    unselected: lit.filter((tile) => tile.dataset.glow === "hint").map(middle),
    is_from_rack: lit.every((tile) => tile.closest(".rack")),
    buttons: Object.fromEntries(buttons.map((button) => [button.dataset.button, middle(button)])),
    advised: one(".moves .primary:enabled")?.dataset.button ?? "",
  };
})()"""
_ANSWER_SECONDS = 2


class HintedPlayer:
    """The `phone` can `evaluate` a script, and `tap` and `drag` at points. `pause` lets some seconds pass.

    `made` counts its drags, its taps on tiles, and each button's presses.
    """

    def __init__(self, phone, pause=sleep):
        self.phone, self._pause = phone, pause
        self.made, self._tried = Counter(), None

    def look(self):
        return self.phone.evaluate(_SEEN)

    def step(self):
        """Do the next thing, if it is the player's turn. Returns what the page showed before."""
        seen = self.look()
        if seen["is_turn"] and not seen["is_moving"] and "hint" in seen["buttons"]:
            self._act(seen)
        return seen

    def _act(self, seen):
        arrow, unselected, state = seen["arrow"], seen["unselected"], (seen["message"], seen["tiles"])
        # The hint itself makes a step that a finger cannot, as when its goal is scrolled out of sight.
        if arrow and state != self._tried and (len(unselected) < 2 or seen["is_from_rack"]):
            self._tried = state
            for point in unselected if len(unselected) > 1 else ():
                self._do("tap", self.phone.tap, point)
            self._do("drag", self.phone.drag, *arrow)
            return
        button = "hint"
        if not seen["message"].startswith("Step") and seen["advised"] == "end_turn":
            button = "end_turn"
        elif "You have no play." in seen["message"] and "draw" in seen["buttons"]:
            button = "draw"
        self._do(button, self.phone.tap, seen["buttons"][button])

    def _do(self, name, gesture, *points):
        def state(seen):
            return seen["message"], seen["tiles"], seen["is_turn"]

        before, deadline = state(self.look()), monotonic() + _ANSWER_SECONDS
        gesture(*map(tuple, points))
        self.made[name] += 1
        while state(self.look()) == before and monotonic() < deadline:
            self._pause(0.005)
