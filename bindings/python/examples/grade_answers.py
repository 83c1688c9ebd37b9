"""Grade a file of answers: `python grade_answers.py answers.jsonl`."""

import sys
from collections import Counter

import levelsmith

graded = levelsmith.grade_all(sys.argv[1], blocked="stay")
for record in graded:
    if record.get("verdict") == "lost":
        print(f"{record['model']} lost the level with move {record.get('fatal_move')}")
    elif record.get("verdict") == "unfinished":
        print(f"{record['model']} stopped {record.get('remaining')} moves from the win")
print(dict(Counter(record.get("verdict", "not graded") for record in graded)))
