format: 1
recipe:
  game: rush-hour
  seed: 9
  revision: 1
  count: 6
  curve: "beginner..medium"
levels:
  - index: 1
    id: "02d92b473de8b244"
    game: rush-hour
    board:
      - "......"
      - "......"
      - "AA...B"
      - ".....B"
      - "......"
      - "......"
    target: "A"
    exit: right
    status: solved
    solution: "B+2 A+4"
    min_moves: 2
    rating:
      score: 2.4
      tier: beginner
      backward_moves: 0
      blocking_chain: 2
      cluster_size: 23
      minimal: 1
      moves: 2
      surprise: 1.564
    draw: 1000000

  - index: 2
    id: "bbe4e94dd7879e06"
    game: rush-hour
    board:
      - "..BCCC"
      - "..BDDD"
      - ".AA..E"
      - ".....E"
      - ".....F"
      - ".....F"
    target: "A"
    exit: right
    status: solved
    solution: "A-1 B+4 D-3 C-3 E-2 A+4"
    min_moves: 6
    rating:
      score: 13.9
      tier: beginner
      backward_moves: 0
      blocking_chain: 6
      cluster_size: 736
      minimal: 1
      moves: 6
      surprise: 1.004
    draw: 2000000

  - index: 3
    id: "a374033751151daf"
    game: rush-hour
    board:
      - "BCC..D"
      - "B..E.D"
      - "AA.E.D"
      - "..FGGG"
      - "..F.HH"
      - "..F..."
    target: "A"
    exit: right
    status: solved
    solution: "H-1 E-1 A+3 B+4 C-1 F-3 G-3 D+3 A+1"
    min_moves: 9
    rating:
      score: 23.5
      tier: easy
      backward_moves: 0
      blocking_chain: 7
      cluster_size: 2250
      minimal: 1
      moves: 9
      surprise: 1.558
    draw: 3000000

  - index: 4
    id: "dcedf39c11340493"
    game: rush-hour
    board:
      - "BCDDEE"
      - "BC...F"
      - "BCAA.F"
      - "GGHHIJ"
      - "..K.IJ"
      - "..K.LL"
    target: "A"
    exit: right
    status: solved
    solution: "L-1 I-2 J+1 H+2 G+2 B+3 C+3 D-2 E-2 I-1 F-1 A+2"
    min_moves: 12
    rating:
      score: 35.8
      tier: easy
      backward_moves: 1
      blocking_chain: 3
      cluster_size: 1031
      minimal: 1
      moves: 12
      surprise: 2.334
    draw: 4000000

  - index: 5
    id: "4f0e28f1a816191d"
    game: rush-hour
    board:
      - "BBBCC."
      - "D.EFFF"
      - "D.EAAG"
      - "HIIJ.G"
      - "H..J.K"
      - "HLLL.K"
    target: "A"
    exit: right
    status: solved
    solution: "C+1 B+1 D-1 H-1 L-1 J+1 I+2 E+2 F-2 G-1 I+1 J-1 L+1 H+1 D+1 B-1 C-1 G-1 A+1"
    min_moves: 19
    rating:
      score: 47.2
      tier: medium
      backward_moves: 0
      blocking_chain: 10
      cluster_size: 212
      minimal: 1
      moves: 19
      surprise: 1.623
    draw: 5000000

  - index: 6
    id: "6b6a16b23fdd05ec"
    game: rush-hour
    board:
      - "B.C.DD"
      - "B.C.EF"
      - "BAA.EF"
      - "GGGHHF"
      - ".IIJJJ"
      - "KK.LLL"
    target: "A"
    exit: right
    status: solved
    solution: "K+1 D-1 F-1 H+1 G+1 B+3 A-1 C+1 D-3 C-1 E-1 A+3 C+1 D+1 B-3 K-1 L-1 I-1 J-1 G-1 H-1 F+3 A+1"
    min_moves: 23
    rating:
      score: 58.1
      tier: medium
      backward_moves: 2
      blocking_chain: 8
      cluster_size: 328
      minimal: 1
      moves: 23
      surprise: 2.388
    draw: 6000001
