"""What scripts/test-windows checks. Each function whose name starts with `it_` gets a fresh home folder."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

from desktop import GIVE_UP_SECONDS, SCREEN, Game, desktop, eventually, geometry, output, screenshot, window, xdotool

ZIP, LINUX, WORK = map(Path, sys.argv[1:4])
UNZIPPED = WORK / "Mes jeux préférés"
FOLDER = UNZIPPED / ZIP.stem
EXE, COM = FOLDER / "wavebreaker.exe", FOLDER / "wavebreaker.com"
SHOTS = WORK / "screenshots"
SPEAKER = WORK / "speaker.raw"
# What Windows 10 has of its own, besides the libraries whose names start with api-ms-win.
OF_WINDOWS = """advapi32 bcrypt bcryptprimitives cfgmgr32 combase gdi32 kernel32 mf mfplat mfreadwrite mmdevapi msvcrt ntdll
    ole32 oleaut32 propsys rpcrt4 setupapi shell32 user32 userenv winmm ws2_32"""
# Microsoft's runtime, which LiteRT needs and the zip may not carry. Each check runs with it, unless it takes it away.
VC_RUNTIME = sorted((WORK / "vc-runtime").glob("*.dll"))
CLASSIC = ("--no-camera", "--mode", "classic", "--seed", "1")


def command(program: Path, *arguments: str | Path) -> subprocess.CompletedProcess[str]:
    run = ["wine", program, *arguments]
    return subprocess.run(run, capture_output=True, text=True, timeout=GIVE_UP_SECONDS, check=False)


def double_click(program: Path, *arguments: str | Path) -> None:
    nowhere = subprocess.DEVNULL
    subprocess.run(["wine", "start", "/unix", program, *arguments], stdout=nowhere, stderr=nowhere, check=True)


def headers(program: Path) -> str:
    return output("x86_64-w64-mingw32-objdump", "-p", program)


def raised_hand(home: Path) -> Path:
    with (home / "hand.y4m").open("wb") as video:
        subprocess.run([LINUX / "examples/synthetic_camera", "--seconds", "14"], stdout=video, check=True)
    return home / "hand.y4m"


def it_needs_only_microsofts_runtime_and_carries_its_licences(_: Path) -> None:
    programs = [EXE, COM, *FOLDER.rglob("*.dll")]
    needed = {name.lower() for program in programs for name in re.findall(r"DLL Name: (\S+)\.\w+", headers(program))}
    missing = needed - {program.stem.lower() for program in programs} - set(OF_WINDOWS.split())
    assert all(name.startswith("api-ms-win") for name in missing), missing
    with zipfile.ZipFile(ZIP) as archive:
        assert [Path(name).name for name in archive.namelist() if name.lower().endswith(".dll")] == ["libLiteRt.dll"]
    notices = (FOLDER / "models/third-party-NOTICE.txt").read_text(errors="replace")
    assert all(owner in notices for owner in ("XNNPACK", "cpuinfo", "Eigen", "OOURA"))
    licences = " ".join(path.name for path in FOLDER.rglob("*") if path.is_file() and path.stat().st_size)
    for owner in (
        "Wavebreaker.txt",
        "OpenCV",
        "rust-crates",
        "zlib",
        "MinGW",
        "GCC",
        "Rust-library",
        "Inter",
        "MediaPipe",
        "LiteRT-",
    ):
        assert owner in licences, owner


def it_asks_for_a_fine_timer(_: Path) -> None:
    # Wine's timer is always fine, so the judder itself cannot be seen here.
    assert "timeBeginPeriod" in headers(EXE)


def it_opens_on_a_double_click_with_an_icon_and_no_console(_: Path) -> None:
    assert "(Windows GUI)" in headers(EXE)
    double_click(EXE)
    xdotool(f"windowactivate --sync {window()}")
    assert "Icon (" in output("xprop", "-id", window(), "_NET_WM_ICON")
    xdotool("sleep 3")
    assert len(output("wmctrl", "-l").splitlines()) == 1
    screenshot(SHOTS / "double-click.png")
    xdotool("key alt+F4")
    eventually("the end", lambda: not output("wmctrl", "-l"))


def it_says_in_a_box_why_it_cannot_start(home: Path) -> None:
    (home / "bad.csv").write_text("1,stel\n")
    double_click(EXE, home / "bad.csv")
    xdotool(f"windowactivate --sync {window()} sleep 1")
    assert geometry()[3] < SCREEN[1] / 3
    screenshot(SHOTS / "error.png")
    xdotool("key Return")
    eventually("the end", lambda: not output("wmctrl", "-l"))


def it_prints_in_a_terminal_and_gives_its_exit_status(home: Path) -> None:
    (home / "bad.csv").write_text("1,stel\n")
    assert "(Windows CUI)" in headers(COM)
    for program in (EXE, COM):
        checked = command(program, "check", home / "bad.csv")
        assert checked.returncode == 1 and "did you mean `steel`?" in checked.stderr, checked


def it_prints_in_a_real_console_from_the_windowed_program_too(_: Path) -> None:
    # `script` gives Wine a terminal, which becomes the console of its cmd.
    typed = ["script", "-qec", "wine cmd /c start /wait wavebreaker.exe --version", "/dev/null"]
    shown = subprocess.run(typed, cwd=FOLDER, capture_output=True, text=True, timeout=GIVE_UP_SECONDS, check=False)
    assert ZIP.stem.split("-")[1] in shown.stdout, shown


def it_simulates_as_linux_does(_: Path) -> None:
    for flags in (["--seed", "3"], ["--seed", "4", "--skill", "novice"], ["--dives", "3"]):
        on_linux = json.loads(output(LINUX / "wavebreaker", "simulate", "--json", *flags))
        assert on_linux and json.loads(command(COM, "simulate", "--json", *flags).stdout) == on_linux, flags


def it_writes_a_report_with_no_path_in_it(_: Path) -> None:
    report = command(COM, "doctor").stdout
    (SHOTS / "doctor.txt").write_text(report)
    assert "Windows 10" in report and re.search(r"Palm [\d.]+ ms", report) and ":\\" not in report, report


def it_takes_a_raised_hand(home: Path) -> None:
    tracked = command(COM, "track", "--video", raised_hand(home))
    assert tracked.stdout.count(",1\n") > 350, tracked.stderr
    game = Game(EXE, home, "--video", "hand.y4m", "--mode", "classic")
    game.expect("the left wall", lambda row: row["control"] == "hand" and float(row["paddle"]) < 0.2)
    game.expect("the right wall", lambda row: row["control"] == "hand" and float(row["paddle"]) > 0.8)
    game.expect_screen("play")
    screenshot(SHOTS / "hand.png")
    game.quit()


def it_says_where_to_get_a_missing_runtime_and_takes_a_wave(home: Path) -> None:
    for library in VC_RUNTIME:
        (FOLDER / library.name).unlink()
    with (home / "wave.y4m").open("wb") as video:
        waving: list[str | Path] = [LINUX / "examples/synthetic_camera", "--player", "waves", "--seconds", "14"]
        subprocess.run(waving, stdout=video, check=True)
    tracked = command(COM, "track", "--video", home / "wave.y4m")
    assert "aka.ms/vc14/vc_redist.x64.exe" in tracked.stderr and tracked.stdout.count(",1\n") > 200, tracked.stderr
    game = Game(EXE, home, "--video", "wave.y4m", "--mode", "classic")
    game.wait_frames(20)
    screenshot(SHOTS / "no-runtime.png")
    game.expect("a hand", lambda row: row["control"] == "hand")
    game.quit()


def it_plays_a_level_by_the_keys(home: Path) -> None:
    (home / "Récif.csv").write_text("bomb," * 9 + "bomb\n")
    game = Game(EXE, home, "Récif.csv", *CLASSIC)
    end = game.play_until("the level's end", lambda row: row["screen"] not in ("serve", "play"))
    assert end["control"] == "keys" and int(end["score"]) > 0 and int(end["lives"]) > 0 and end["screen"] != "paused", (
        end
    )
    game.wait_frames(200)
    screenshot(SHOTS / "cleared.png")
    game.quit()


def it_fills_the_screen_and_comes_back(home: Path) -> None:
    game = Game(EXE, home, *CLASSIC)
    framed = geometry()
    game.keys("F11")
    eventually("a full screen", lambda: geometry() == (0, 0, *SCREEN))
    xdotool(f"mousemove {SCREEN[0] * 0.3125:.0f} 600")
    game.expect("the mouse at the new scale", lambda row: abs(float(row["paddle"]) - 0.25) < 0.01)
    screenshot(SHOTS / "full-screen.png")
    game.keys("F11")
    eventually("the old size", lambda: geometry()[2:] == framed[2:])
    game.quit()


def it_saves_on_alt_f4_and_continues(home: Path) -> None:
    game = Game(EXE, home, *CLASSIC)
    game.play_until("points", lambda row: int(row["score"]) > 0)
    game.quit()
    score = game.rows()[-1]["score"]
    game = Game(EXE, home, "--no-camera")
    game.wait_frames(30)
    screenshot(SHOTS / "continue.png")
    game.keys("Return")
    assert game.expect("the run", lambda row: row["mode"] == "classic")["score"] == score
    game.quit()


def it_plays_its_music(home: Path) -> None:
    game = Game(EXE, home, "--no-camera")
    eventually("a sound", lambda: SPEAKER.exists() and SPEAKER.read_bytes().strip(b"\0"))
    game.quit()


def it_reloads_an_edited_level(home: Path) -> None:
    def shows(colour: int) -> bool:
        screenshot(SHOTS / "reloaded.png")
        left, top, width, height = geometry()
        wall = ["-crop", f"{width // 2}x20+{left + width // 4}+{top + height // 5}", "-scale", "1x1!"]
        levels = output("convert", SHOTS / "reloaded.png", *wall, "-format", "%[fx:r] %[fx:g] %[fx:b]", "info:").split()
        return max(levels, key=float) == levels[colour]

    (home / "mine.csv").write_text(("red," * 9 + "red\n") * 8)
    game = Game(EXE, home, "mine.csv", *CLASSIC)
    eventually("a red wall", lambda: shows(0))
    (home / "mine.csv").write_text(("green," * 9 + "green\n") * 8)
    eventually("a green wall", lambda: shows(1))
    game.quit()


def it_saves_on_ctrl_s_and_not_on_altgr_s(home: Path) -> None:
    (home / "mine.csv").write_text("1,.,.\n")
    game = Game(EXE, home, "edit", "mine.csv", "--no-camera")
    game.expect_screen("editor")
    # Windows sends AltGr as Ctrl and Alt.
    game.keys("Right space ctrl+alt+s")
    eventually("a draft", (home / "drafts.json").exists)
    assert (home / "mine.csv").read_text() == "1,.,.\n"
    game.keys("ctrl+s")
    eventually("the save", lambda: "1,1,." in (home / "mine.csv").read_text())
    screenshot(SHOTS / "editor.png")
    game.quit()


def it_hears_a_tap_and_holds_the_pointer_while_the_ball_flies(home: Path) -> None:
    def can_leave() -> bool:
        return xdotool("mousemove 5 500 sleep 0.1 getmouselocation").startswith("x:5 ")

    game = Game(EXE, home, *CLASSIC)
    xdotool("mousemove 900 600 sleep 0.2 mousemove 960 600 sleep 0.2 click --delay 0 1")
    game.expect("a serve by the mouse", lambda row: (row["screen"], row["control"]) == ("play", "mouse"))
    eventually("a held pointer", lambda: not can_leave())
    game.keys("Escape")
    eventually("a free pointer", can_leave)
    game.quit()


def main() -> None:
    for folder in (UNZIPPED, SHOTS, WORK / "homes"):
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
    shutil.unpack_archive(ZIP, UNZIPPED)
    # The zip's own networks are the ones on trial.
    os.environ.pop("WAVEBREAKER_MODELS", None)
    (WORK / "alsa.conf").write_text(f'pcm.default {{ type file; slave.pcm {{ type null }}; file "{SPEAKER}" }}')
    os.environ["ALSA_CONFIG_PATH"] = str(WORK / "alsa.conf")
    with desktop(WORK):
        for name, check in globals().items():
            if name.startswith("it_") and any(word in name for word in sys.argv[4:] or [""]):
                home = WORK / "homes" / f"Zoë {name}"
                home.mkdir()
                SPEAKER.unlink(missing_ok=True)
                for library in VC_RUNTIME:
                    shutil.copy(library, FOLDER)
                check(home)
                print("ok ", name.replace("_", " "), flush=True)
    print(f"All passed. The screenshots are in {SHOTS}")


if __name__ == "__main__":
    main()
