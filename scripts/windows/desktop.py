"""An X server with a window manager, and the Windows game on it: driven by xdotool, and read by its trace."""

import csv
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

SCREEN = (1920, 1080)
# Only there to end a check that has failed.
GIVE_UP_SECONDS = 120
# Openbox's own keys would take Alt+F4 before the game saw it.
NO_KEYS = "<openbox_config><keyboard/></openbox_config>"

Row = dict[str, str]
Found = TypeVar("Found")


def eventually(what: str, attempt: Callable[[], Found | None]) -> Found:
    limit = time.monotonic() + GIVE_UP_SECONDS
    while not (found := attempt()):
        assert time.monotonic() < limit, f"never saw {what}"
        time.sleep(0.02)
    return found


def output(*command: str | Path) -> str:
    return subprocess.run(command, capture_output=True, text=True, timeout=GIVE_UP_SECONDS, check=False).stdout


def xdotool(command: str) -> str:
    return output("xdotool", *command.split())


def on_windows(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


@contextmanager
def desktop(work: Path) -> Iterator[None]:
    screen = ["-screen", "0", f"{SCREEN[0]}x{SCREEN[1]}x24"]
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", *screen]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            assert server.stdout
            os.environ["DISPLAY"] = ":" + server.stdout.readline().strip()
            (work / "openbox.xml").write_text(NO_KEYS)
            # It ends with the server.
            subprocess.Popen(["openbox", "--config-file", work / "openbox.xml"], stderr=subprocess.DEVNULL)
            eventually("the window manager", lambda: "Openbox" in output("wmctrl", "-m"))
            yield
        finally:
            output("wineserver", "-k")
            server.terminate()


def window() -> str:
    return eventually("the window", lambda: xdotool("search --onlyvisible --name ^Wavebreaker$").strip())


def geometry() -> tuple[int, int, int, int]:
    """The left, top, width and height of the game's picture."""
    said = dict(line.strip().split(":", 1) for line in output("xwininfo", "-id", window()).splitlines() if ":" in line)
    left, top, width, height = (
        said[name] for name in ("Absolute upper-left X", "Absolute upper-left Y", "Width", "Height")
    )
    return int(left), int(top), int(width), int(height)


def screenshot(path: Path) -> None:
    subprocess.run(["import", "-window", "root", path], check=True)


class Game:
    def __init__(self, program: Path, home: Path, *arguments: str) -> None:
        self.trace, self.rows_seen = home / "trace.csv", 0
        self.trace.unlink(missing_ok=True)
        command = ["wine", on_windows(program), *arguments, "--trace", self.trace.name]
        self.process = subprocess.Popen(command, cwd=home, env={**os.environ, "WAVEBREAKER_HOME": on_windows(home)})
        self.expect("a first frame", lambda _: True)
        xdotool(f"windowactivate --sync {window()}")

    def rows(self) -> list[Row]:
        text = self.trace.read_text() if self.trace.exists() else ""
        return list(csv.DictReader(text[: text.rfind("\n") + 1].splitlines()))

    def expect(self, what: str, wanted: Callable[[Row], bool]) -> Row:
        """Waits for such a row, after the last one that this returned."""
        index, row = eventually(
            what,
            lambda: next(((i, row) for i, row in enumerate(self.rows()) if i >= self.rows_seen and wanted(row)), None),
        )
        self.rows_seen = index + 1
        return row

    def expect_screen(self, screen: str) -> Row:
        return self.expect(screen, lambda row: row["screen"] == screen)

    def wait_frames(self, count: int) -> None:
        before = len(self.rows())
        eventually("more frames", lambda: len(self.rows()) >= before + count)

    def keys(self, keys: str) -> None:
        for key in keys.split():
            xdotool(f"key {key}")
            self.wait_frames(4)

    def play_until(self, what: str, done: Callable[[Row], bool]) -> Row:
        """Serves, and keeps the paddle under the ball with the arrow keys."""
        held = ""

        def steer() -> Row | None:
            nonlocal held
            row = self.rows()[-1]
            gap = float(row["ball_x"]) - float(row["paddle"]) if row["ball_x"] and not done(row) else 0.0
            key = "" if abs(gap) < 0.04 else "Right" if gap > 0 else "Left"
            if key != held:
                xdotool((f"keyup {held} " if held else "") + (f"keydown {key}" if key else ""))
                held = key
            if row["screen"] == "serve":
                self.keys("space")
            return row if done(row) else None

        return eventually(what, steer)

    def quit(self) -> None:
        xdotool("key alt+F4")
        assert self.process.wait(GIVE_UP_SECONDS) == 0
