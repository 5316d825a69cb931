"""The part of scripts/bench that times `track` against MediaPipe, and prints the whole table."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import cv2
import mediapipe
import numpy
import playing

BINARY, PLAYS, SITS, ABSENT, STANDS, PAIR, INSIDE = sys.argv[1:]
FRAMES = 360
ROUNDS = 5


def row(what, figure):
    print(f"| {what} | {figure} |", flush=True)


def convert(clip, folder, width, height):
    """A wider picture is padded, not stretched, so that the hand keeps its shape. A short clip is looped."""
    video = folder / "clip.y4m"
    fit = f"fps=30,scale={width}:{height}:force_original_aspect_ratio=decrease,pad={width}:{height}:-1:-1:gray"
    options = ["-vf", fit, "-frames:v", str(FRAMES), "-pix_fmt", "yuv420p"]
    subprocess.run(["ffmpeg", "-v", "error", "-y", "-stream_loop", "-1", "-i", clip, *options, video], check=True)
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


def tracking(folder):
    """Returns the video of play."""
    for width, height in [(1920, 1080), (1280, 720)]:
        video = convert(PLAYS, folder, width, height)
        ms = numpy.median([track_ms(video) for _ in range(ROUNDS)])
        row(f"CPU of `track` while a hand plays, {width}x{height}", f"{ms:.2f} ms a frame")
    for when, clip in [("in an empty room", ABSENT), ("with no hand up", SITS), ("while a hand plays", PLAYS)]:
        video = convert(clip, folder, 640, 480)
        # A shared machine's speed drifts, so the two take turns.
        ours, theirs = numpy.array([(track_ms(video), mediapipe_ms(video)) for _ in range(ROUNDS)]).T
        least, middle, most = numpy.percentile(theirs / ours, [0, 50, 100])
        ratio = f"{numpy.median(theirs):.2f} ms, {middle:.1f} times as much (rounds: {least:.1f} to {most:.1f})"
        row(f"CPU of `track` {when}, 640x480", f"{numpy.median(ours):.2f} ms a frame. MediaPipe: {ratio}")
    return video


def main():
    print("| What | Measured |\n|---|---|")
    with tempfile.TemporaryDirectory() as name:
        playing.measure(BINARY, tracking(Path(name)), row)
        for scene, clip in [("Cut-out for one", STANDS), ("Cut-out for two", PAIR)]:
            playing.whole_bodies(BINARY, convert(clip, Path(name), 640, 480), row, scene)
    for line in Path(INSIDE).read_text().splitlines():
        row(*line.split("\t"))


main()
