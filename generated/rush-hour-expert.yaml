format: 1
recipe:
  game: rush-hour
  seed: "gridlock"
  revision: 2
  count: 6
  walls: 1
  min_moves: 35
levels:
  - index: 1
    id: "926e9a4d9e258a8e"
    game: rush-hour
    board:
      - "..BCCC"
      - "x.BDEE"
      - "FAAD.G"
      - "FH..IG"
      - "FHJJIK"
      - "LLMMIK"
    target: "A"
    exit: right
    status: solved
    solution: "D+1 I-1 M+1 L+1 F+1 A-1 B+2 C-1 E-2 I-1 G-2 K-2 J+2 B+1 D+1 A+2 H-3 A-2 B-1 D-1 J-3 D+1 I+1 E+1 K+1 G+1 C+1 B-2 A+1 F-1 L-1 M-1 I+1 A+2 B+1 C-1 G-1 A+1"
    min_moves: 38
    rating:
      score: 86.8
      tier: expert
      revision: 2
      backward_moves: 8
      blocking_chain: 7
      cluster_size: 4415
      minimal: 1
      moves: 38
      surprise: 2.464
    draw: 1000000

  - index: 2
    id: "6e92fe9f5c219cd9"
    game: rush-hour
    board:
      - ".BBBCC"
      - "DDEFFG"
      - "AAE..G"
      - "HIIJKL"
      - "HMMJKL"
      - ".xNNNL"
    target: "A"
    exit: right
    status: solved
    solution: "B-1 C-1 H+1 I-1 J-1 K-1 M+2 G-1 L-1 N+1 E+3 I+1 A+1 D+1 H-3 I-1 E-1 N-1 L+1 G+1 C+1 B+1 H-1 A-1 E-1 M-3 E+1 A+1 H+1 B-1 C-1 J+1 K+1 G-1 A+3"
    min_moves: 35
    rating:
      score: 78.9
      tier: hard
      revision: 2
      backward_moves: 6
      blocking_chain: 6
      cluster_size: 485
      minimal: 1
      moves: 35
      surprise: 1.748
    draw: 2000000

  - index: 3
    id: "b09c44fa06fcfab9"
    game: rush-hour
    board:
      - ".BC.DD"
      - ".BCxE."
      - "AAC.E."
      - "FGGHHI"
      - "FJJK.I"
      - "LLLK.I"
    target: "A"
    exit: right
    status: solved
    solution: "D-1 I-3 H+1 K-2 J+3 L+3 F+1 G-1 C+3 D-1 K+1 E-1 A+3 B+1 D-2 C-3 G+1 F-3 G-1 C+3 D+2 F-1 B-1 A-3 C-2 K-1 J-4 C+2 K+1 A+3 C-2 L-3 K+1 H-1 I+3 A+1"
    min_moves: 36
    rating:
      score: 81.4
      tier: expert
      revision: 2
      backward_moves: 5
      blocking_chain: 11
      cluster_size: 1287
      minimal: 1
      moves: 36
      surprise: 2.361
    draw: 3000000

  - index: 4
    id: "11b43abdbb71ccce"
    game: rush-hour
    board:
      - "BCCD.."
      - "BEFDGG"
      - "HEFAAI"
      - "HJJ.xI"
      - "HKK..L"
      - "MMM..L"
    target: "A"
    exit: right
    status: solved
    solution: "J+1 K+1 M+2 H+1 B+1 C-1 E+3 J-1 F-1 A-2 D+2 G-1 I-2 L-2 K+2 D+1 A+2 F+1 C+3 F-1 A-2 D-1 K-2 L+2 I+2 C+1 G+1 D-2 A+1 J+1 E-4 A-1 J-1 K-1 D+3 C-1 G-1 I-2 A+3"
    min_moves: 39
    rating:
      score: 90.5
      tier: expert
      revision: 2
      backward_moves: 7
      blocking_chain: 4
      cluster_size: 3568
      minimal: 1
      moves: 39
      surprise: 2.701
    draw: 4000000

  - index: 5
    id: "4343e55009bfffbd"
    game: rush-hour
    board:
      - ".BBBCC"
      - ".xD..E"
      - "AAD..E"
      - "FGGHHE"
      - "FIIJK."
      - "LLLJK."
    target: "A"
    exit: right
    status: solved
    solution: "B-1 C-1 E-1 H+1 J-3 L+1 F+1 G-1 H-2 K-3 H+1 I+2 L+2 D+3 A+1 G+1 E+1 C+1 B+1 F-4 A-1 G-1 D-3 H-1 I-3 L-3 K+3 H+1 D+2 A+1 F+1 B-1 J-1 E+2 A+3"
    min_moves: 35
    rating:
      score: 83.5
      tier: expert
      revision: 2
      backward_moves: 4
      blocking_chain: 5
      cluster_size: 3261
      minimal: 1
      moves: 35
      surprise: 2.733
    draw: 5000000

  - index: 6
    id: "1fe781c3b45c4bc1"
    game: rush-hour
    board:
      - "BBBCDE"
      - "...CDE"
      - "AA.FD."
      - "GHHF.."
      - "G.IJJ."
      - "KKIx.."
    target: "A"
    exit: right
    status: solved
    solution: "J+1 A+1 F+1 C+1 D+1 E+2 B+3 G-3 H-1 A-1 I-4 H+1 A+1 G+3 A-1 I+1 B-3 C-1 F-1 J-3 F+1 C+1 B+3 I-1 A+1 G-3 J-1 H-1 A-1 I+4 A+1 G+1 B-3 C-1 D+2 E+2 A+3"
    min_moves: 37
    rating:
      score: 86.1
      tier: expert
      revision: 2
      backward_moves: 8
      blocking_chain: 8
      cluster_size: 4215
      minimal: 1
      moves: 37
      surprise: 2.773
    draw: 6000000
