format: 1
recipe:
  game: rush-hour
  seed: 5
  revision: 1
  worlds:
    - name: "Village"
      count: 2
      size: "5x5"
      curve: "beginner..easy"
    - name: "Town"
      count: 2
      walls: 1
      min_moves: 12
levels:
  - index: 1
    id: "be4e0c4ce30290db"
    game: rush-hour
    world: "Village"
    board:
      - "....."
      - "....."
      - "AA.B."
      - "...B."
      - "....."
    target: "A"
    exit: right
    status: solved
    solution: "B-2 A+3"
    min_moves: 2
    rating:
      score: 2.1
      tier: beginner
      backward_moves: 0
      blocking_chain: 2
      cluster_size: 12
      minimal: 1
      moves: 2
      surprise: 1.151
    draw: 1000000

  - index: 2
    id: "e2ffa7fbff341510"
    game: rush-hour
    world: "Village"
    board:
      - ".BBB."
      - "CCD.E"
      - "AADFE"
      - "G..FH"
      - "G.IIH"
    target: "A"
    exit: right
    status: solved
    solution: "E-1 H-1 I+1 D+2 C+1 A+1 G-3 A-1 D-1 I-3 D+1 F+1 H+1 A+3"
    min_moves: 14
    rating:
      score: 39.3
      tier: easy
      backward_moves: 3
      blocking_chain: 5
      cluster_size: 531
      minimal: 1
      moves: 14
      surprise: 2.33
    draw: 2000000

  - index: 3
    id: "f772a0b8d232f323"
    game: rush-hour
    world: "Town"
    board:
      - "..BBB."
      - "..CDE."
      - "AACDEF"
      - "GHHIIF"
      - "G.JKKx"
      - "..JLL."
    target: "A"
    exit: right
    status: solved
    solution: "L+1 B+1 C-1 A+1 G-3 H-1 A-1 J-2 K-3 J+2 F-1 I+1 D+3 I-2 E+2 A+3 C+1 B-2 F-1 A+1"
    min_moves: 20
    rating:
      score: 52.7
      tier: medium
      backward_moves: 2
      blocking_chain: 6
      cluster_size: 4104
      minimal: 1
      moves: 20
      surprise: 2.2
    draw: 1000000

  - index: 4
    id: "c0418603dd6dade3"
    game: rush-hour
    world: "Town"
    board:
      - "xBBCCD"
      - "EE..FD"
      - "AA..FG"
      - ".HIIIG"
      - ".H...G"
      - ".H...."
    target: "A"
    exit: right
    status: solved
    solution: "A+2 E+2 G+1 D+1 C+1 B+1 H-3 I-2 F+3 I+2 H+3 B-1 C-1 D-1 A+2"
    min_moves: 15
    rating:
      score: 39.6
      tier: easy
      backward_moves: 1
      blocking_chain: 9
      cluster_size: 242
      minimal: 1
      moves: 15
      surprise: 2.282
    draw: 2000000
