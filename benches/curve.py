"""The part of scripts/curve that runs `simulate` and sums it up. By itself: curve.py BINARY"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from statistics import mean, median

SEEDS = 20
DIVES = 100
WEIGHED_DIVES = 600
DIVES_PER_PROCESS = 20
SKILLS = {name: ["--skill", name] for name in ("novice", "average", "expert")} | {"no flag": []}


def simulate(flags, seeds):
    def one(seed):
        return json.loads(subprocess.check_output([sys.argv[1], "simulate", "--json", "--seed", str(seed), *flags]))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return [result for results in pool.map(one, seeds) for result in results]


def dives(flags, count):
    return simulate(["--dives", str(DIVES_PER_PROCESS), *flags], range(0, count, DIVES_PER_PROCESS))


def table(heads, rows):
    print(f"| {' | '.join(heads)} |\n{'|---' * len(heads)}|")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |")
    print(flush=True)


def campaign():
    played = {name: simulate(flags, range(SEEDS)) for name, flags in SKILLS.items()}
    played["no flag, `--moves`"] = simulate(["--moves"], range(SEEDS))

    def by_world(levels, field):
        return [mean(level[field] for level in levels if level["world"] == world) for world in range(1, 6)]

    def row(name, levels):
        cleared = f"{sum(level['cleared'] for level in levels)} of {len(levels)}"
        worst = [max(level[field] for level in levels) for field in ("lives_lost", "longest_dry_spell")]
        lives = [f"{lives:.2f}" for lives in by_world(levels, "lives_lost")]
        return [name, *lives, worst[0], f"{median(level['seconds'] for level in levels):.0f} s", f"{worst[1]:.0f} s", cleared]

    heads = ["Skill", "World 1", "2", "3", "4", "5", "Most in a level", "Median level", "Longest dry spell", "Cleared"]
    table(heads, [row(*entry) for entry in played.items()])
    print("Minutes of play in each world, average:", *(f"{6 * seconds / 60:.1f}" for seconds in by_world(played["average"], "seconds")), "\n")


def depths():
    def row(name, played):
        depths = [dive["depth"] for dive in played]
        minutes = median(dive["seconds"] for dive in played) / 60
        return [name, f"{median(depths):.0f}", f"{min(depths)} to {max(depths)}", f"{minutes:.0f}", f"{sum(dive['ended'] for dive in played)} of {len(played)}"]

    players = SKILLS | {"average, `--moves`": [*SKILLS["average"], "--moves"]}
    table(["Skill", "Median depth", "Range", "Median minutes", "Ended"], [row(name, dives(flags, DIVES)) for name, flags in players.items()])


def picks():
    was_best = defaultdict(list)
    for dive in dives(["--weigh", "--moves", *SKILLS["average"]], WEIGHED_DIVES):
        for upgrade, score in dive["weighed"].items():
            was_best[upgrade].append(score == max(dive["weighed"].values()))
    ranked = sorted(was_best.items(), key=lambda entry: -mean(entry[1]))
    table(["Upgrade", "Best pick", "Offers"], [[name, f"{mean(wins):.0%}", len(wins)] for name, wins in ranked])


campaign()
depths()
picks()
