"""What the browser guests of the page's benchmark do. Each plan yields gestures, and sees their pictures."""

from romi_engine.core.page.parts import Position

FELT = {"area": "felt"}
OWN_PILE, DECK = (
    {"area": "stack", "index": list(Position).index(each)} for each in (Position.NEAR, Position.DECK)
)
HINTED_TURNS, ARRANGED_TURNS = 0.15, 0.15
MOST_HINTED_STEPS = 40


def press(button):
    return {"type": "press", "id": button}


def tap(place):
    return {"type": "tap", "place": place}


def drag(source, goal):
    return {"type": "drag", "source": source, "goal": goal}


def any_tile(page, random):
    return page.slot(random.choice([index for index, tile in enumerate(page.slots) if tile] or [0]))


def tidy(page, random):
    return drag(any_tile(page, random), page.slot(random.randrange(len(page.slots))))


def turn(page, random):
    """A whole turn. Some follow the hints, and so lay melds and win games."""
    if random.random() < ARRANGED_TURNS:
        yield press("arrange")
    if random.random() < HINTED_TURNS:
        yield from _hinted(page)
    elif page.table["stacks"]:
        yield drag(DECK, page.slot(page.slots.index("")))
        yield tidy(page, random)
        yield tap(chosen := any_tile(page, random))
        yield drag(chosen, OWN_PILE)
    else:
        yield tap(chosen := any_tile(page, random))
        yield drag(chosen, FELT)
        yield drag(any_tile(page, random), FELT)
        while "undo" in page.buttons:
            yield press("undo")
        yield press("draw")


def _hinted(page):
    for _ in range(MOST_HINTED_STEPS):
        arrow, news = page.table["arrow"], page.table["message"]["news"]
        if arrow and len(arrow["tiles"]) == 1 and (tile := arrow["tiles"][0]) in page.slots:
            yield drag(page.slot(page.slots.index(tile)), arrow["goal"])
        elif page.buttons.get("end_turn", {}).get("primary") and not arrow:
            yield press("end_turn")
        else:
            yield press("draw" if "You have no play." in news else "hint")


def costly_hints(page, random):
    """A hint for one table after another, so that none can be remembered."""
    while True:
        yield drag(any_tile(page, random), FELT)
        yield press("hint")
        yield press("undo")
        yield press("hint")
