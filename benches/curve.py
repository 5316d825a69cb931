"""The part of scripts/curve that runs `simulate` and sums it up. By itself: curve.py BINARY [PART...]"""

import json
import os
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from statistics import mean, median

SEEDS = 20
DIVES = 100
CAREERS = 10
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
        opening = median(dive["opening_seconds"] for dive in played)
        return [name, f"{opening:.0f} s", f"{median(depths):.0f}", f"{min(depths)} to {max(depths)}", f"{minutes:.0f}", f"{sum(dive['ended'] for dive in played)} of {len(played)}"]

    players = SKILLS | {"average, `--moves`": [*SKILLS["average"], "--moves"]}
    table(["Skill", "Median time to depth 5", "Median depth", "Range", "Median minutes", "Ended"], [row(name, dives(flags, DIVES)) for name, flags in players.items()])


def picks():
    was_best = defaultdict(list)
    for dive in dives(["--weigh", "--moves", *SKILLS["average"]], WEIGHED_DIVES):
        for upgrade, score in dive["weighed"].items():
            was_best[upgrade].append(score == max(dive["weighed"].values()))
    ranked = sorted(was_best.items(), key=lambda entry: -mean(entry[1]))
    table(["Upgrade", "Best pick", "Offers"], [[name, f"{mean(wins):.0%}", len(wins)] for name, wins in ranked])


def bosses():
    played = {name: simulate(SKILLS[name], range(SEEDS)) for name in ("novice", "average")}

    def row(name):
        novice, average = ([level for level in levels if level["name"] == name] for levels in played.values())
        seconds = [level["seconds"] for level in average]
        usual = f"{sum(60 <= time <= 120 for time in seconds)} of {len(seconds)}"
        dry = max(level["longest_dry_spell"] for level in average)
        return [name, f"{median(seconds):.0f} s", usual, f"{dry:.1f} s", f"{mean(level['lives_lost'] for level in novice):.2f}"]

    names = [level["name"] for level in played["average"][5:30:6]]
    table(["Boss", "Median fight", "Fights of 60 to 120 s", "Longest dry spell", "Lives that the novice loses"], map(row, names))


def careers():
    def row(name, days):
        played = simulate(["--days", str(days), *SKILLS[name]], range(CAREERS))
        each = [played[start : start + days] for start in range(0, len(played), days)]
        span = lambda values: f"{min(values)} to {max(values)}"
        every_day = f"{sum(all(day['earned'] for day in career) for career in each)} of {CAREERS}"
        return [name, days, every_day, *(span([career[-1][field] for career in each]) for field in ("deeds_done", "tide"))]

    table(["Skill", "Days", "Careers that earn on every day", "Deeds done, of 40", "Tide"], [row("novice", 5), row("average", 14)])


def dailies():
    def one(number):
        day = date(2027, 1, 1) + timedelta(number)
        return json.loads(subprocess.check_output([sys.argv[1], "simulate", "--json", "--daily", day.isoformat()]))

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        days = list(pool.map(one, range(365)))
    medals = [f"{median(day[medal] for day in days):,.0f}" for medal in ("bronze", "silver", "gold")]
    in_order = sum(0 < day["bronze"] < day["silver"] < day["gold"] for day in days)
    heads = ["Days", "Finished by an autopilot", "Medals in order", "Median bronze", "Median silver", "Median gold"]
    table(heads, [[len(days), sum(day["finished"] for day in days), in_order, *medals]])


PARTS = {part.__name__: part for part in (campaign, bosses, depths, careers, dailies, picks)}
for part in sys.argv[2:] or PARTS:
    PARTS[part]()
