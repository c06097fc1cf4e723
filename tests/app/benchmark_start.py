"""Time to the first frame, resident memory and idle CPU use, beside GNOME Chess in the same run.

Run it under build-aux/headless. A frame counts when it changes a pixel of the empty screen.
"""

import ctypes
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 15
PROBE = (200, 200)
Z_PIXMAP = 2

x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = x11.XGetImage.restype = ctypes.c_void_p
display = ctypes.c_void_p(x11.XOpenDisplay(None))


def screen_is_empty():
    root = x11.XDefaultRootWindow(display)
    image = ctypes.c_void_p(x11.XGetImage(display, root, *PROBE, 1, 1, ctypes.c_ulong(-1), Z_PIXMAP))
    pixel = x11.XGetPixel(image, 0, 0)
    x11.XDestroyImage(image)
    return pixel & 0xFFFFFF == 0


def cpu_ms(pid):
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e6


def resident_mb(pid):
    return int(Path(f"/proc/{pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") / 2**20


def measure(program, idle_seconds):
    while not screen_is_empty():
        time.sleep(0.01)
    with tempfile.TemporaryDirectory() as data:
        start = time.monotonic()
        process = subprocess.Popen([program], env=dict(os.environ, XDG_DATA_HOME=data), stderr=subprocess.DEVNULL)
        while screen_is_empty():
            if process.poll() is not None:
                sys.exit(f"{program} ended before it showed a window")
            time.sleep(0.002)
        first_frame = (time.monotonic() - start) * 1000
        time.sleep(4 if idle_seconds else 1)
        memory, before = resident_mb(process.pid), cpu_ms(process.pid)
        time.sleep(idle_seconds)
        idle = cpu_ms(process.pid) - before
        process.terminate()
        process.wait()
    return first_frame, memory, idle


def main():
    chess = shutil.which("gnome-chess", path=os.environ["PATH"] + ":/usr/games")
    programs = [sys.argv[1]] + ([chess] if chess else [])
    if not chess:
        print("gnome-chess is not installed, so there is nothing to compare with")
    idle = {program: measure(program, 10)[2] for program in programs}
    rounds = [{program: measure(program, 0) for program in programs} for _ in range(RUNS)]
    for program in programs:
        first_frame, memory, _ = (statistics.median(values) for values in zip(*(run[program] for run in rounds)))
        print(f"{Path(program).name}: first frame {first_frame:.0f} ms, resident {memory:.1f} MiB,"
              f" CPU in 10 idle seconds {idle[program]:.1f} ms")


main()
