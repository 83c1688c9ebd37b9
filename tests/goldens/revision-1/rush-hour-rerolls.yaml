format: 1
recipe:
  game: rush-hour
  seed: 12
  revision: 1
  count: 3
  rerolls:
    - 1
    - 3
levels:
  - index: 1
    id: "f490dd4464662224"
    game: rush-hour
    board:
      - "B.CDDD"
      - "B.CEFF"
      - "AACE.G"
      - "H....G"
      - "HIII.G"
      - "..JJJ."
    target: "A"
    exit: right
    status: solved
    solution: "J+1 H+1 E+1 F-1 G-1 I+2 C+3 A+1 B+2 F-3 D-3 E-2 A+2 C-2 J-2 I-2 G+2 A+1"
    min_moves: 18
    rating:
      score: 46.8
      tier: medium
      backward_moves: 0
      blocking_chain: 7
      cluster_size: 874
      minimal: 1
      moves: 18
      surprise: 1.789
    draw: 1001000

  - index: 2
    id: "af033a3b80525ea0"
    game: rush-hour
    board:
      - "BBCCDE"
      - ".F..DE"
      - ".FAADG"
      - "HHIJ.G"
      - "..IJ.."
      - "..IJKK"
    target: "A"
    exit: right
    status: solved
    solution: "D+2 G+1 E+1 C+2 B+2 F-1 A-2 I-1 J-1 K-4 I+1 J+1 A+2 F+1 B-2 C-2 D+1 E-1 A+2"
    min_moves: 19
    rating:
      score: 50.8
      tier: medium
      backward_moves: 4
      blocking_chain: 6
      cluster_size: 727
      minimal: 1
      moves: 19
      surprise: 2.262
    draw: 2000000

  - index: 3
    id: "bfbac1c3a56ed607"
    game: rush-hour
    board:
      - "....BC"
      - "DDEEBC"
      - "AAFGBC"
      - "..FGHH"
      - "IJ...."
      - "IJKKLL"
    target: "A"
    exit: right
    status: solved
    solution: "I-1 J-1 K-2 F+2 G+2 A+2 H-2 B+2 C+2 E+2 D+2 I-3 J-3 H-2 F-1 G-1 L-2 B+1 C+1 A+2"
    min_moves: 20
    rating:
      score: 51.0
      tier: medium
      backward_moves: 0
      blocking_chain: 10
      cluster_size: 711
      minimal: 1
      moves: 20
      surprise: 2.184
    draw: 3001000
