"""The part of scripts/bench that watches the real binary from outside, and prints the whole table."""

import csv
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import cv2
import mediapipe
import numpy

BINARY, CLIP, INSIDE = sys.argv[1:]
FRAMES = 360
ROUNDS = 5


def row(what, figure):
    print(f"| {what} | {figure} |", flush=True)


def convert(folder, width, height):
    """A wider picture is padded, not stretched, so that the hand keeps its shape."""
    video = folder / "clip.y4m"
    fit = f"fps=30,scale={width}:{height}:force_original_aspect_ratio=decrease,pad={width}:{height}:-1:-1:gray"
    options = ["-vf", fit, "-frames:v", str(FRAMES), "-pix_fmt", "yuv420p"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-i", CLIP, *options, video], check=True)
    return video


def frames_of(video):
    capture = cv2.VideoCapture(str(video))
    while (frame := capture.read()[1]) is not None:
        yield frame


def mediapipe_ms(video):
    """The median CPU time of a frame on all threads, with no reading or conversion counted."""
    times = []
    with mediapipe.solutions.hands.Hands(max_num_hands=1, model_complexity=0) as hands:
        for frame in frames_of(video):
            rgb = cv2.cvtColor(frame, cv2.COLOR_BGR2RGB)
            started = time.process_time()
            hands.process(rgb)
            times.append(time.process_time() - started)
    return numpy.median(times) * 1000


def track_ms(video):
    """The whole process's CPU time over its frames: start-up, reading and the kernel's share included."""
    process = subprocess.Popen([BINARY, "track", "--video", video], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return (usage.ru_utime + usage.ru_stime) * 1000 / sum(1 for _ in frames_of(video))


@contextmanager
def game(folder, *arguments):
    """Yields the process, its trace, and the seconds from launch to its first picture."""
    trace = folder / "trace.csv"
    trace.write_text("")
    started = time.monotonic()
    with subprocess.Popen([BINARY, "--seed", "1", "--trace", trace, *arguments]) as process:
        while trace.read_text().count("\n") < 2:
            assert process.poll() is None
            time.sleep(0.002)
        try:
            yield process, trace, time.monotonic() - started
        finally:
            process.kill()


def core_percent(process, seconds):
    def used():
        return sum(map(int, Path(f"/proc/{process.pid}/stat").read_text().split()[13:15])) / os.sysconf("SC_CLK_TCK")

    before = used()
    time.sleep(seconds)
    return (used() - before) / seconds * 100


def memory_mib(process):
    fields = dict(line.split(":") for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())
    return [int(fields[name].split()[0]) / 1024 for name in ("VmHWM", "RssAnon")]


def press(key):
    subprocess.run(["xdotool", "search", "--name", "Wavebreaker", "windowfocus", "--sync"], check=True)
    subprocess.run(["xdotool", "key", key], check=True)


def pacing(rows):
    gaps = numpy.diff([int(row["ms"]) for row in rows])
    return f"{1000 / gaps.mean():.1f} a second, longest gap {gaps.max()} ms"


def tracking(folder):
    def track_row(width, height, ms):
        row(f"CPU of `track`, {width}x{height}", f"{ms:.2f} ms a frame, {ms * 1e6 / width / height:.2f} ns a pixel")

    for width, height in [(1920, 1080), (1280, 720)]:
        video = convert(folder, width, height)
        track_row(width, height, numpy.median([track_ms(video) for _ in range(ROUNDS)]))
    video = convert(folder, 640, 480)
    # A shared machine's speed drifts, so the two take turns.
    ours, theirs = numpy.array([(track_ms(video), mediapipe_ms(video)) for _ in range(ROUNDS)]).T
    track_row(640, 480, numpy.median(ours))
    least, middle, most = numpy.percentile(theirs / ours, [0, 50, 100])
    ratio = f"{middle:.1f} times as much (rounds: {least:.1f} to {most:.1f})"
    row("CPU of MediaPipe Hands lite, 640x480", f"{numpy.median(theirs):.2f} ms a frame, {ratio}")
    return video


def playing(folder, video):
    with game(folder, "--video", video, "--mode", "classic") as (process, trace, launch):
        time.sleep(3.5)
        percent, (peak, own) = core_percent(process, 8), memory_mib(process)
    rows = [row for row in csv.DictReader(trace.open()) if row["control"] == "hand"]
    median, worst = numpy.percentile([float(row["input_age_ms"]) for row in rows if row["input_age_ms"]], [50, 99])
    row("`input_age_ms` in play", f"median {median:.1f}, 99th percentile {worst:.1f}")
    row("Frames in play", pacing(rows))
    row("The process in play with a hand", f"{percent:.0f}% of a core, {peak:.0f} MiB ({own:.0f} without mapped files)")
    row("Launch to first picture", f"{launch:.2f} s")

    (folder / "quick.csv").write_text(("bomb," * 12 + "\n--\n") * 9)
    with game(folder, "--no-camera", "--levels", folder / "quick.csv") as (process, trace, _):
        for _ in range(40):
            press("Return")
            time.sleep(0.25)
    row("Frames across level changes and saves", pacing(list(csv.DictReader(trace.open()))[1:]))

    with game(folder, "--no-camera", "--mode", "classic") as (process, *_):
        press("Escape")
        time.sleep(1)
        row("Paused, camera off", f"{core_percent(process, 5):.1f}% of a core")


def main():
    print("| What | Measured |\n|---|---|")
    options = ["-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1280x720x24"]
    server = subprocess.Popen(["Xvfb", *options], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
    try:
        with tempfile.TemporaryDirectory() as name:
            os.environ.update(DISPLAY=f":{server.stdout.readline().strip()}", WAVEBREAKER_HOME=name)
            playing(Path(name), tracking(Path(name)))
    finally:
        server.terminate()
    for line in Path(INSIDE).read_text().splitlines():
        row(*line.split("\t"))


main()
