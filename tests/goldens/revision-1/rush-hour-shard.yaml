format: 1
recipe:
  game: rush-hour
  seed: 11
  revision: 1
  count: 7
  shard: "1/2"
levels:
  - index: 1
    id: "ca0261fbd0895137"
    game: rush-hour
    board:
      - ".BCCDD"
      - ".BEEFF"
      - ".AAGHI"
      - "..JGHI"
      - "..JGHK"
      - "..JLLK"
    target: "A"
    exit: right
    status: solved
    solution: "A-1 J-1 L-3 J+1 G+1 A+2 B+3 E-2 F-2 C-2 D-2 H+1 I-2 A+2"
    min_moves: 14
    rating:
      score: 34.9
      tier: easy
      backward_moves: 2
      blocking_chain: 12
      cluster_size: 6591
      minimal: 1
      moves: 14
      surprise: 1.573
    draw: 1000000

  - index: 2
    id: "0190e23c73216a98"
    game: rush-hour
    board:
      - "B.CDDD"
      - "B.CE.F"
      - "AACE.F"
      - ".GHHIJ"
      - "KG..IJ"
      - "KLL.MM"
    target: "A"
    exit: right
    status: solved
    solution: "M-1 K-1 L-1 I-2 J+1 H+2 C+3 D-2 E+2 I-1 F-1 A+4"
    min_moves: 12
    rating:
      score: 31.1
      tier: easy
      backward_moves: 1
      blocking_chain: 10
      cluster_size: 4337
      minimal: 1
      moves: 12
      surprise: 1.686
    draw: 3000000

  - index: 3
    id: "5681c6f0143a6efc"
    game: rush-hour
    board:
      - "BCDDEE"
      - "BCFFFG"
      - "HCIAAG"
      - "HJI..."
      - ".JKLLL"
      - "MMKNN."
    target: "A"
    exit: right
    status: solved
    solution: "N+1 H+1 B+1 G+1 F+1 I-1 K-1 M+2 J+1 C+1 D-2 I-1 K-1 L-1 G+1 A+1"
    min_moves: 16
    rating:
      score: 38.5
      tier: easy
      backward_moves: 0
      blocking_chain: 13
      cluster_size: 120
      minimal: 1
      moves: 16
      surprise: 1.449
    draw: 5000000

  - index: 4
    id: "0ab20b12aaba29ae"
    game: rush-hour
    board:
      - "B.CCCD"
      - "BEEFFD"
      - "AAGH.."
      - "..GH.."
      - "I.GJJJ"
      - "IKKLLL"
    target: "A"
    exit: right
    status: solved
    solution: "I-1 K-1 G+1 A+1 B+1 C-2 D+2 F+1 H-2 A+2 G-1 K+1 I+1 B+1 E-1 G-1 J-2 D+1 A+1"
    min_moves: 19
    rating:
      score: 47.8
      tier: medium
      backward_moves: 1
      blocking_chain: 6
      cluster_size: 188
      minimal: 1
      moves: 19
      surprise: 1.201
    draw: 7000000
