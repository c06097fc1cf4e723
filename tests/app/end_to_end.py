"""Drives the real program from outside. Usage, under build-aux/headless: end_to_end.py PROGRAM SCENARIO"""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from atspi import Node, Role
from driver import App, click, drag, middle, press, wait_for

PROGRAM = os.path.abspath(sys.argv[1])
SHORT_GAME = "play?rules=modern,pegs=4,quick=yes&opponent=expert&seed=3"
FIRST_LESSON = [
    ["light’s row 5,"],
    ["middle row 13,"],
    ["light’s row 1,"],
    ["middle row 1,"],
    ["light’s row 2,", "middle row 4,"],
    ["middle row 3,"],
]


def stop_animations():
    settings = Path(os.environ["XDG_CONFIG_HOME"], "gtk-4.0", "settings.ini")
    settings.write_text(settings.read_text() + "gtk-enable-animations=false\n")


def take_first_lesson(app, use, move=None):
    for number, holes in enumerate(FIRST_LESSON, 1):
        app.find(f"step {number} of {len(FIRST_LESSON)}")
        if move and len(holes) == 2:
            move(app.button("^" + holes[0] + ".*can move"), app.button("^" + holes[1]))
        else:
            for hole in holes:
                use(app.button("^" + hole + (".*can move" if len(holes) == 2 and hole == holes[0] else "")))
        use(app.button("^Continue"))
    app.find("^Every step at the first try")


def play_to_the_end(app, use):
    """Always takes the first thing on offer. Returns the number of steps played."""

    def next_control():
        buttons = [node for node in app.nodes() if node.role == Role.PUSH_BUTTON and node.sensitive]
        for pattern in ("^Play again$", "can land here", "can move", "^Throw$"):
            for button in buttons:
                if re.search(pattern, button.name):
                    return button, button.name
        return None

    steps = 0
    for _ in range(2000):
        control, name = wait_for(next_control, "something to do")
        if name == "Play again":
            app.find("You win|You won|computer w|wins")
            return steps
        steps += "can land" in name
        use(control)
    raise AssertionError("The game did not end")


def pointer():
    """A lesson and a whole game with real clicks and a real drag, with animations on for the lesson."""
    with tempfile.TemporaryDirectory() as data:
        with App(PROGRAM, data=data) as app:
            take_first_lesson(app, click, drag)
        stop_animations()
        with App(PROGRAM, "--open", SHORT_GAME, data=data) as app:
            assert play_to_the_end(app, click) > 2
        with App(PROGRAM, data=data) as app:
            app.button("^Play again$")
            press("alt+1")
            app.find("Steps solved: 6 of")


def focused(app):
    return wait_for(lambda: next((node for node in app.nodes() if node.focused), None), "the focus")


def reach(app, node):
    """Brings the focus to a control with Tab and the arrow keys alone."""
    for _ in range(200):
        focus = focused(app)
        if focus.path == node.path:
            return
        if focus.parent.path != node.parent.path or focus.parent.name != "Board":
            press("Tab")
            continue
        (x, y), (goal_x, goal_y) = middle(focus), middle(node)
        if abs(goal_y - y) > 5 and abs(goal_x - x) < 100:
            press("Down" if goal_y > y else "Up")
        else:
            press("Right" if goal_x > x else "Left")
    raise AssertionError(f"The keys do not reach {node.name}")


def keyboard():
    stop_animations()
    for link, do in (("learn", take_first_lesson), (SHORT_GAME, play_to_the_end)):
        with App(PROGRAM, "--open", link) as app:
            do(app, lambda node: (reach(app, node), press("space")))


def screen_reader():
    """Only names and actions are used, and the throws and the opponent's moves must be spoken."""
    stop_animations()
    with App(PROGRAM) as app:
        take_first_lesson(app, Node.act)
        assert any("That is the prow" in text for text in app.heard), app.heard
    with App(PROGRAM, "--open", SHORT_GAME) as app:
        assert play_to_the_end(app, Node.act) > 2
        speech = " ".join(app.heard)
        for pattern in ("a dal", "computer threw", "computer moved from", "\\d of the dark row", "\\d of the middle row"):
            assert re.search(pattern, speech), f"Nothing like “{pattern}” was spoken: {speech}"


def names():
    """GTK names a control after its type when nothing else names it."""
    stop_animations()
    controls = (Role.PUSH_BUTTON, Role.TOGGLE_BUTTON, Role.CHECK_BOX, Role.RADIO_BUTTON,
                Role.COMBO_BOX, Role.SLIDER, Role.SPIN_BUTTON, Role.TEXT)

    def is_nameless(node):
        return not node.name or re.match("(Gtk|Adw|Dal)[A-Z]", node.name)

    nameless = []
    with App(PROGRAM) as app:
        for link in Path(__file__).with_name("views.txt").read_text().split():
            subprocess.run([PROGRAM, "--open", link], check=True)
            time.sleep(0.3)
            # The button inside a menu button or a drop-down is spoken by the name of what holds it.
            nameless += [f"{link}: {node.name} at {node.box}" for node in app.nodes()
                         if node.role in controls and is_nameless(node) and (node.parent.role not in controls or is_nameless(node.parent))]
        # Dialogs are open by now, and would swallow the key that quits.
        subprocess.run(["gapplication", "action", "org.daldos.Daldos", "quit"], check=True)
    assert not nameless, "\n".join(nameless)


def kiosk():
    stop_animations()
    with App(PROGRAM, "--kiosk", "--idle-seconds", "5", "--language", "da") as app:
        click(app.button("^den lyse række, nr. 5,"))
        wait_for(lambda: any("hjemmerække" in text for text in app.heard), "the step to be solved")
        press("alt+5")
        app.find("^Løste trin: 0 af")
        app.find("trin 1 af")
        assert not Path(app.data, "daldos").exists()


def tour():
    """Each place, the help without Yelp, and a Nynorsk user on a machine with no such locale."""
    stop_animations()
    with App(PROGRAM, LC_ALL="nn_NO.UTF-8", PATH="/nonexistent") as app:
        app.find("^Båten og ruten")
        for key, text in (("alt+2", "^Nytt spill"), ("alt+3", "10 av 16"), ("alt+4", "Østergaard og Gaston"), ("alt+5", "kysten")):
            press(key)
            app.find(text)
        press("F1")
        app.find("^Ved hver påstand står det")

    refusal = subprocess.run([PROGRAM, "--language", "sv"], capture_output=True, text=True)
    assert refusal.returncode == 2 and refusal.stderr.startswith("error: --language")


{scenario.__name__: scenario for scenario in (pointer, keyboard, screen_reader, names, kiosk, tour)}[sys.argv[2]]()
