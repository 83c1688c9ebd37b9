"""Grade a file of answers: `python grade_answers.py answers.jsonl`."""

import sys
from collections import Counter

import levelsmith

graded = levelsmith.grade_all(sys.argv[1], blocked="stay")
for record in graded:
    if record["verdict"] == "lost":
        print(f"{record['model']} lost the level with move {record['fatal_move']}")
    elif record["verdict"] == "unfinished":
        print(f"{record['model']} stopped {record['remaining']} moves from the win")
print(dict(Counter(record["verdict"] or "not graded" for record in graded)))
