format: 1
recipe:
  game: rush-hour
  seed: 7
  revision: 2
  count: 6
  curve: "beginner..medium"
levels:
  - index: 1
    id: "59bc6095e996a779"
    game: rush-hour
    board:
      - "......"
      - ".....B"
      - "AA...B"
      - "......"
      - "......"
      - "......"
    target: "A"
    exit: right
    status: solved
    solution: "B+3 A+4"
    min_moves: 2
    rating:
      score: 2.4
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 2
      cluster_size: 23
      minimal: 1
      moves: 2
      surprise: 1.564
    draw: 1000000

  - index: 2
    id: "e77739aff1db6bee"
    game: rush-hour
    board:
      - "BCCCDD"
      - "B.EEEF"
      - "B.GAAF"
      - "H.GIII"
      - "H.J..."
      - "..J..."
    target: "A"
    exit: right
    status: solved
    solution: "H+1 B+1 C-1 D-1 F-1 A+1"
    min_moves: 6
    rating:
      score: 13.9
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 8
      cluster_size: 14
      minimal: 1
      moves: 6
      surprise: 1.044
    draw: 2000000

  - index: 3
    id: "01f0ad23036e2169"
    game: rush-hour
    board:
      - ".BCCDD"
      - ".B.E.F"
      - "AAGE.F"
      - "..GE.H"
      - "..G..H"
      - "...IIH"
    target: "A"
    exit: right
    status: solved
    solution: "I-3 G+1 E+2 A+2 B+3 C-2 D-2 F-1 A+2"
    min_moves: 9
    rating:
      score: 23.9
      tier: easy
      revision: 2
      backward_moves: 0
      blocking_chain: 6
      cluster_size: 1297
      minimal: 1
      moves: 9
      surprise: 1.46
    draw: 3000000

  - index: 4
    id: "33a6be88f07f1258"
    game: rush-hour
    board:
      - ".BBBCC"
      - "...DEF"
      - ".AADEF"
      - "..GD.H"
      - "I.GJJH"
      - "I.G..H"
    target: "A"
    exit: right
    status: solved
    solution: "I-4 A-1 G-2 J-3 G+2 A+1 I+1 B-1 C-1 D+2 E+2 F-1 A+3"
    min_moves: 13
    rating:
      score: 35.6
      tier: easy
      revision: 2
      backward_moves: 2
      blocking_chain: 8
      cluster_size: 716
      minimal: 1
      moves: 13
      surprise: 2.225
    draw: 4000000

  - index: 5
    id: "ed551a28ae8ffabe"
    game: rush-hour
    board:
      - ".B...C"
      - ".BDDDC"
      - "EFAAGH"
      - "EF..GH"
      - "EFI.JJ"
      - "KKI..."
    target: "A"
    exit: right
    status: solved
    solution: "J-1 I-1 K+2 E+1 F+1 A-2 H+2 C+2 D+1 I-3 J-1 G+1 A+3 I+2 D-1 C-2 A+1"
    min_moves: 17
    rating:
      score: 46.1
      tier: medium
      revision: 2
      backward_moves: 2
      blocking_chain: 8
      cluster_size: 1437
      minimal: 1
      moves: 17
      surprise: 2.57
    draw: 5000000

  - index: 6
    id: "c83acdb37e43bb14"
    game: rush-hour
    board:
      - "..BC.D"
      - "..BC.D"
      - "AAB..D"
      - "EFFGHH"
      - "E..GII"
      - "JJJ..."
    target: "A"
    exit: right
    status: solved
    solution: "J+3 E+1 F-1 B+3 A+3 B-3 F+1 E-4 F-1 B+3 A-3 B-3 G-1 I-4 B+3 G+1 A+3 B-3 J-3 G+1 H-2 D+3 A+1"
    min_moves: 23
    rating:
      score: 58.0
      tier: medium
      revision: 2
      backward_moves: 3
      blocking_chain: 9
      cluster_size: 785
      minimal: 1
      moves: 23
      surprise: 2.508
    draw: 6000001
