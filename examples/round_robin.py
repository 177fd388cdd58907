"""Plays every bot against every other in a versus arena, and prints a table of the results.

    python3 examples/round_robin.py --bot 'python3 mine.py' --bot 'python3 yours.py' --bot ./theirs

Each pair plays each seed twice, with their places exchanged. A bot that crashes, answers nonsense
or falls silent forfeits that match, and the others go on. A bot is a program that runs on your
computer with all your rights, so enter only bots that you trust.
"""

import argparse
import itertools
import re
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from typing import NamedTuple, Optional

# The game's messages call the bots by these names.
COMPLAINT = re.compile(
    r"^shortarc: ((?:in tick \d+|waiting for) the (first|second) bot.*)", re.MULTILINE
)


@dataclass
class Entrant:
    command: str
    won: int = 0
    drawn: int = 0
    lost: int = 0
    forfeits: int = 0


class Result(NamedTuple):
    winner: Optional[int]  # 0 or 1, or None for a draw
    note: str
    is_forfeit: bool = False


def run_game(command: list[str], seconds: float) -> tuple[Optional[int], str, str]:
    """Returns the game's exit status, or None if it took too long, and what it printed."""
    # These are files and not pipes, because a bot that outlived the game would hold a pipe open.
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=out, stderr=err) as game:
            try:
                status: Optional[int] = game.wait(seconds)
            except subprocess.TimeoutExpired:
                status = None
                game.terminate()  # The game then ends its bots.
        out.seek(0)
        err.seek(0)
        return status, out.read().decode(errors="replace"), err.read().decode(errors="replace")


def play(options: argparse.Namespace, pair: tuple[Entrant, ...], seed: int) -> Result:
    command = [options.game, options.arena, "--headless", "--players", "2"]
    command += ["--seed", str(seed), "--ticks", str(options.ticks)]
    command += ["--bot", pair[0].command, "--bot", pair[1].command]
    status, out, err = run_game(command, options.timeout)
    if status == 0:
        summary = dict(word.split("=", 1) for word in out.split() if "=" in word)
        if "winner" not in summary:
            sys.exit(f"{options.arena} is not a versus arena.")
        winner = int(summary["winner"])
        return Result(winner - 1 if winner else None, f"{summary['score_1']}-{summary['score_2']}")
    complaints = COMPLAINT.findall(err)
    if complaints:
        message, culprit = complaints[-1]
        return Result(1 if culprit == "first" else 0, message, is_forfeit=True)
    if status is None:
        return Result(None, f"stopped after {options.timeout:g} seconds")
    sys.exit(err.strip() or f"The game ended with status {status}.")


def record(pair: tuple[Entrant, ...], result: Result) -> None:
    for place, entrant in enumerate(pair):
        if result.winner is None:
            entrant.drawn += 1
        elif result.winner == place:
            entrant.won += 1
        else:
            entrant.lost += 1
            entrant.forfeits += result.is_forfeit


def print_table(entrants: list[Entrant]) -> None:
    print("points   won  drawn   lost  forfeits  bot")
    for bot in sorted(entrants, key=lambda bot: -(2 * bot.won + bot.drawn)):
        counts = f"{bot.won:5} {bot.drawn:6} {bot.lost:6} {bot.forfeits:9}"
        print(f"{2 * bot.won + bot.drawn:6} {counts}  {bot.command}")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    add = parser.add_argument
    add("--bot", action="append", default=[], metavar="COMMAND", help="a bot; give two or more")
    add("--arena", default="dogfight", help="a versus arena (default: dogfight)")
    add("--seeds", type=int, default=2, help="how many seeds each pair plays (default: 2)")
    add("--ticks", type=int, default=54000, help="a longer match is a draw (default: 54000)")
    add("--timeout", type=float, default=60, help="seconds that a match may take (default: 60)")
    add("--game", default="shortarc", help="the game's program (default: shortarc)")
    options = parser.parse_args()
    if len(options.bot) < 2:
        parser.error("give --bot two or more times")
    if options.seeds < 1 or not 0 < options.timeout < 1e6:
        parser.error("--seeds and --timeout must be positive numbers")
    return options


def main() -> None:
    options = read_options()
    entrants = [Entrant(command) for command in options.bot]
    for pair in itertools.permutations(entrants, 2):
        for seed in range(1, options.seeds + 1):
            try:
                result = play(options, pair, seed)
            except OSError as error:
                sys.exit(f"Cannot run {options.game}: {error.strerror}. Give its path with --game.")
            record(pair, result)
            names = f"{pair[0].command} against {pair[1].command}"
            print(f"{names}, seed {seed}: {result.note}", file=sys.stderr)
    print_table(entrants)


if __name__ == "__main__":
    main()
