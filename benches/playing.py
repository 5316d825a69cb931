"""The part of scripts/bench that watches the game in a window.

By itself: playing.py BINARY VIDEO.y4m
"""

import csv
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import numpy

ROUNDS = 5
# By then the hand has been taken, and the ball served.
SETTLING_SECONDS = 3.5
MEASURED_SECONDS = 8
BOSS_HEALTH = {"Puffer": 48, "Crab": 51, "Eel": 66, "Octopus": 48, "Angler": 78}


@contextmanager
def display(size):
    """Yields an X server, which the game then opens its window on."""
    options = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{size}x24"]
    with subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            os.environ["DISPLAY"] = f":{server.stdout.readline().strip()}"
            yield server
        finally:
            server.terminate()


@contextmanager
def game(binary, *arguments, run=None, **settings):
    """Yields the process, a function that reads its trace, and the seconds from launch to its first picture."""
    with tempfile.TemporaryDirectory() as home:
        Path(home, "settings.json").write_text(json.dumps({"version": 1, **settings}))
        if run:
            Path(home, "runs.json").write_text(json.dumps({"version": 3, "runs": [{"id": 1, "checkpoint": run}]}))
        trace = Path(home, "trace.csv")
        trace.write_text("")
        started = time.monotonic()
        command = [binary, "--seed", "1", "--trace", trace, *arguments]
        with subprocess.Popen(command, env={**os.environ, "WAVEBREAKER_HOME": home}) as process:
            while trace.read_text().count("\n") < 2:
                assert process.poll() is None
                time.sleep(0.002)
            try:
                yield process, lambda: list(csv.DictReader(trace.read_text().splitlines())), time.monotonic() - started
            finally:
                process.kill()


def cpu_seconds(process, thread="*"):
    return sum(int(file.read_text().split()[0]) for file in Path(f"/proc/{process.pid}/task").glob(f"{thread}/schedstat")) / 1e9


def memory_mib(process):
    fields = dict(line.split(":", 1) for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())
    return [int(fields[name].split()[0]) / 1024 for name in ("VmHWM", "RssAnon")]


def press(key):
    subprocess.run(["xdotool", "search", "--name", "Wavebreaker", "windowfocus", "--sync"], check=True)
    subprocess.run(["xdotool", "key", key], check=True)


def pacing(gaps):
    return f"{1000 / numpy.mean(gaps):.1f} a second, longest gap {max(gaps)} ms"


def gaps_between(rows):
    return list(numpy.diff([int(row["ms"]) for row in rows]))


def saved_run(mode, level, rows, counts):
    """It is on Easy with many lives, since the hand in a clip does not watch the ball."""
    wall = {"speed": 1, "bricks": rows, "damage": "0" * len(rows) * len(rows[0].split(","))}
    where = {"mode": mode, "first_level": 1, "level": level, "level_name": "Bench", "own_levels": None, "wall": wall}
    return {**where, "difficulty": "easy", "rival": "either", "seed": 1, "score": 0, "lives": 9, "counts": counts}


def boss_fight(number):
    """As the last phase of that world's boss begins."""
    lines = next(Path(__file__).parent.parent.glob(f"levels/{6 * number:02}-*.csv")).read_text().splitlines()
    rows = [line for line in lines if line.split(",")[0] not in ("name", "speed", "boss", "world", "goal")]
    harm = list(BOSS_HEALTH.values())[number - 1] * 2 // 3
    return saved_run("classic", 6 * number, rows, {"boss": number, "boss_harm": harm})


def deep_dive():
    """Thirty upgrades, chosen to fill the screen and to keep a ball up, before a wall that will last."""
    doubled = "twin splinter skimmer homing net static fork live-wire shrapnel harpoon torpedo thunderclap".split()
    counts = {f"upgrade_{word}": 2 for word in doubled} | {"upgrade_outrigger": 3, "upgrade_feather": 3, "nets": 9}
    return saved_run("endless", 31, [",".join(["9"] * 30)] * 20, counts)


def one_round(binary, video, server, mode="classic", run=None, **settings):
    start = [] if run else ["--mode", mode]
    with game(binary, "--video", video, *start, run=run, lesson_done=True, **settings) as (process, trace, launch):
        if run:
            press("Return")
        clocks = lambda: numpy.array([cpu_seconds(process), cpu_seconds(process, process.pid), cpu_seconds(server)])
        time.sleep(SETTLING_SECONDS)
        rows_before, before = len(trace()), clocks()
        time.sleep(MEASURED_SECONDS)
        whole, main_thread, x_server = clocks() - before
        rows, (peak, own) = trace()[rows_before:], memory_mib(process)
    by_hand = [row for row in rows if row["control"] == "hand" and row["screen"] != "paused"]
    assert len(by_hand) > 0.9 * len(rows), f"{binary} did not follow a hand throughout this clip"
    assert not run or all(row["screen"] in ("serve", "play", "paused") for row in rows), "the saved run did not last"
    return SimpleNamespace(
        percent=100 * whole / MEASURED_SECONDS,
        frame_ms=1000 * main_thread / len(rows),
        server_ms=1000 * x_server / len(rows),
        ages=[float(row["input_age_ms"]) for row in rows if row["input_age_ms"]],
        poses=sum(int(row["poses"]) for row in rows) / MEASURED_SECONDS,
        gaps=gaps_between(rows),
        peak=peak,
        own=own,
        launch=launch,
    )


def rounds_of(binary, video, size, **scene):
    with display(size) as server:
        return [one_round(binary, video, server, **scene) for _ in range(ROUNDS)]


def median(rounds, name):
    return numpy.median([getattr(one, name) for one in rounds])


def pooled(rounds, name):
    return [value for one in rounds for value in getattr(one, name)]


def whole_bodies(binary, video, row, name):
    rounds = rounds_of(binary, video, "1280x720", mode="cutout", assists={"keeps_lives": True})
    row(f"CPU of the process in {name}", f"{median(rounds, 'percent'):.0f}% of a core")
    row(f"Poses a second in {name}, for all the people", f"{median(rounds, 'poses'):.1f}")
    row(f"Frames in {name}", pacing(pooled(rounds, "gaps")))
    row(f"Memory in {name}", f"{median(rounds, 'peak'):.0f} MiB")


def measure(binary, video, row):
    fights = {f"the {name}'s fight": {"run": boss_fight(number)} for number, name in enumerate(BOSS_HEALTH, 1)}
    scenes = {"Classic": {}, "Splash": {"mode": "splash"}, **fights, "a deep dive": {"run": deep_dive()}}
    for name, scene in scenes.items():
        rounds = rounds_of(binary, video, "1280x720", **scene)
        ages = numpy.percentile(pooled(rounds, "ages"), [50, 99])
        row(f"CPU of the process in {name}", f"{median(rounds, 'percent'):.0f}% of a core")
        row(f"`input_age_ms` in {name}, median and 99th percentile", "{:.1f} and {:.1f}".format(*ages))
        row(f"Frames in {name}", pacing(pooled(rounds, "gaps")))
        if not scene:
            row("Memory in play", f"{median(rounds, 'peak'):.0f} MiB ({median(rounds, 'own'):.0f} without mapped files)")
            row("Launch to first picture", f"{median(rounds, 'launch'):.2f} s")

    rounds = rounds_of(binary, video, "1920x1080", fill_screen=True)
    row("Drawing and handing over a 1920x1080 frame", f"{median(rounds, 'frame_ms'):.2f} ms")
    row("The X server's time for that frame", f"{median(rounds, 'server_ms'):.2f} ms")

    with display("1280x720"), tempfile.NamedTemporaryFile("w", suffix=".csv") as levels:
        print(("bomb," * 12 + "\n--\n") * 9, file=levels, flush=True)
        with game(binary, "--no-camera", "--levels", levels.name) as (process, trace, _):
            for _ in range(40):
                press("Return")
                time.sleep(0.25)
            row("Frames across level changes and saves", pacing(gaps_between(trace()[1:])))

        with game(binary, "--no-camera", "--mode", "classic") as (process, *_):
            press("Escape")
            time.sleep(1)
            before = cpu_seconds(process)
            time.sleep(5)
            row("Paused, camera off", f"{(cpu_seconds(process) - before) / 5 * 100:.1f}% of a core")


if __name__ == "__main__":
    measure(*sys.argv[1:], lambda what, figure: print(f"{what}: {figure}", flush=True))
