"""A run's results, one JSON line each, so that an interrupted run goes on where it stopped."""

import json
import sys


class Results:
    def __init__(self, path):
        self.path = path
        self.rows = {}
        for line in path.read_text("utf-8").splitlines() if path.exists() else []:
            self._merge(json.loads(line))

    def __contains__(self, key):
        return key in self.rows

    def add(self, key, **fields):
        """Fields for a key that is already there are added to its row."""
        row = {"key": key, **fields}
        self._merge(row)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with self.path.open("a", encoding="utf-8") as file:
            print(json.dumps(row, ensure_ascii=False), file=file)
        print(key, file=sys.stderr)

    def under(self, prefix):
        return [row for key, row in self.rows.items() if key.startswith(prefix)]

    def _merge(self, row):
        self.rows.setdefault(row["key"], {}).update(row)
