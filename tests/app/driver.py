"""Runs the real program, reads it through AT-SPI, and sends it real input through xdotool."""

import os
import re
import subprocess
import tempfile
import time

import pyatspi
from gi.repository import Atspi, GLib

PATIENCE_SECONDS = int(os.environ.get("DALDOS_PATIENCE", 120))
Atspi.set_timeout(PATIENCE_SECONDS * 1000, PATIENCE_SECONDS * 1000)


def wait_for(find, what):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            found = find()
        except (GLib.Error, NotImplementedError):  # a widget went away while it was being read
            found = None
        if found:
            return found
        time.sleep(0.05)
    raise AssertionError(f"Waited in vain for {what}")


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True).stdout


def is_laid_out(node):
    return "Component" not in node.get_interfaces() or node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).height > 0


def walk(node):
    """All that is on show. GTK 4.8 sets "showing" on windows only, so size must tell."""
    if node is None or not node.getState().contains(pyatspi.STATE_VISIBLE) or not is_laid_out(node):
        return
    yield node
    if node.getRole() != pyatspi.ROLE_PAGE_TAB_LIST:
        for child in node:
            yield from walk(child)


class App:
    def __init__(self, program, *arguments, data=None, **environment):
        self.scratch = tempfile.TemporaryDirectory()
        self.data = data or self.scratch.name
        environment = dict(os.environ, XDG_DATA_HOME=self.data, G_DEBUG="fatal-warnings", **environment)
        self.process = subprocess.Popen([program, *arguments], env=environment, cwd="/")
        self.heard = []

    def __enter__(self):
        try:
            self.root = wait_for(self.find_root, "the program")
            self.root.set_cache_mask(Atspi.Cache.NONE)
            self.window = wait_for(lambda: xdotool("search", "--onlyvisible", "--pid", self.process.pid).split(), "its window")[0]
            xdotool("windowmove", self.window, 0, 0, "windowfocus", "--sync", self.window)
        except BaseException:
            self.process.kill()
            raise
        pyatspi.Registry.registerEventListener(self.listen, "object:property-change")
        return self

    def __exit__(self, kind, *_):
        pyatspi.Registry.deregisterEventListener(self.listen, "object:property-change")
        try:
            if kind and self.process.poll() is None:
                print("On show:", [node.name for node in self.nodes() if not node.name.startswith(("Gtk", "Adw", "Dal"))])
            elif not kind:
                self.press("ctrl+q")
                assert self.process.wait(PATIENCE_SECONDS) == 0
        finally:
            self.process.kill()
            self.process.wait()
            self.scratch.cleanup()

    def listen(self, event):
        """A screen reader speaks the changes to the description of what has the focus."""
        if event.type.endswith("accessible-description"):
            self.heard.append(str(event.any_data))

    def find_root(self):
        assert self.process.poll() is None, "The program has ended"
        apps = [app for app in pyatspi.Registry.getDesktop(0) if app and app.get_process_id() == self.process.pid]
        return apps[0] if apps and len(apps[0]) else None

    def nodes(self):
        assert self.process.poll() is None, "The program has ended"
        return [node for window in self.root for node in walk(window)]

    def find(self, pattern, role=None):
        """Waits for something sensitive whose name matches."""

        def search():
            for node in self.nodes():
                if re.search(pattern, node.name) and role in (None, node.getRole()) and node.getState().contains(pyatspi.STATE_SENSITIVE):
                    return node
            return None

        return wait_for(search, pattern)

    def button(self, pattern):
        return self.find(pattern, pyatspi.ROLE_PUSH_BUTTON)

    def press(self, *keys):
        xdotool("key", "--delay", 30, *keys)

    def middle(self, node):
        frame = 5  # what GTK draws round a window where there is no compositor
        box = node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)
        return frame + box.x + box.width // 2, frame + box.y + box.height // 2

    def click(self, node):
        xdotool("mousemove", *self.middle(node), "click", 1)

    def drag(self, source, target):
        (x, y), (end_x, end_y) = self.middle(source), self.middle(target)
        xdotool("mousemove", x, y, "mousedown", 1)
        for share in (0.3, 0.6, 1):
            xdotool("sleep", 0.1, "mousemove", round(x + (end_x - x) * share), round(y + (end_y - y) * share))
        xdotool("sleep", 0.1, "mouseup", 1)

    def act(self, node):
        """Uses a control as a screen reader does."""
        assert node.queryAction().doAction(0)
