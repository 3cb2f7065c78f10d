"""What one flipped bit in the database costs, with a backup and without."""

import random
import shutil
import tempfile
from collections import Counter
from pathlib import Path

from lifesweeper import LifeSweeperError
from lifesweeper.storage import Store, disk
from tests.storage.playing import begin, load, lose, win
from tests.storage.test_bad_values import flip

GAMES, FLIPS = 12, 1000


def outcome(folder):
    with Store(folder) as store:
        games = store.history()
        if len(games) < GAMES:
            return "some games lost" if games else "every game lost"
        try:
            for game in games:
                load(store, game.id)
        except LifeSweeperError:
            return "a replay is damaged"
    return "nothing lost"


def main():
    with tempfile.TemporaryDirectory() as scratch:
        model, folder = Path(scratch, "model", disk.FILE_NAME), Path(scratch, "flipped")
        with Store(model.parent) as store:
            for seed in range(GAMES):
                (lose if seed % 3 == 2 else win)(begin(store, seed + 1000))
        for with_backup in (False, True):
            dice, outcomes = random.Random(1), Counter()
            for _ in range(FLIPS):
                flip(model, folder, dice)
                if with_backup:
                    shutil.copy(model, disk.backup_of(folder / model.name))
                outcomes[outcome(folder)] += 1
                shutil.rmtree(folder)
            print("with a backup:" if with_backup else "with none:    ", dict(outcomes))


if __name__ == "__main__":
    main()
