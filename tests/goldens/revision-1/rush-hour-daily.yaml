format: 1
recipe:
  game: rush-hour
  seed: "2027-03-01"
  revision: 1
  count: 4
levels:
  - index: 1
    id: "fb3122238b8c3a34"
    game: rush-hour
    board:
      - "..BCCC"
      - "..BDD."
      - "AAE..."
      - "F.EGHH"
      - "FIIG.J"
      - "FKKLLJ"
    target: "A"
    exit: right
    status: solved
    solution: "D+1 G-2 H-1 J-2 I+3 E+1 A+1 F-3 K-1 E+1 H-3 G+2 D-1 A+2 B+1 C-2 J-2 A+1"
    min_moves: 18
    rating:
      score: 47.6
      tier: medium
      backward_moves: 2
      blocking_chain: 6
      cluster_size: 9539
      minimal: 1
      moves: 18
      surprise: 1.909
    draw: 1000000

  - index: 2
    id: "c332d428691d1e20"
    game: rush-hour
    board:
      - ".B..CC"
      - "DBEEFF"
      - "DAAGHI"
      - "DJJGHI"
      - "K.LLHM"
      - "K.NNNM"
    target: "A"
    exit: right
    status: solved
    solution: "C-2 L-1 D-1 K-1 N-2 G+2 A+1 J+1 B+2 E-1 F-1 H+1 I-2 A+2"
    min_moves: 14
    rating:
      score: 35.1
      tier: easy
      backward_moves: 0
      blocking_chain: 11
      cluster_size: 410
      minimal: 1
      moves: 14
      surprise: 1.492
    draw: 2000000

  - index: 3
    id: "fdbd3c222f26f662"
    game: rush-hour
    board:
      - "BBCCCD"
      - ".EEEFD"
      - "GAA.FH"
      - "G.I..H"
      - ".JIKKK"
      - ".JLLMM"
    target: "A"
    exit: right
    status: solved
    solution: "G+2 A-1 J-1 L-1 M-1 I-1 K-1 F+1 H+2 D+2 E+2 C+1 I-2 A+2 J-1 K-1 F+1 A+1 I+2 E-3 C-1 D-2 A+1"
    min_moves: 23
    rating:
      score: 59.0
      tier: medium
      backward_moves: 3
      blocking_chain: 6
      cluster_size: 2949
      minimal: 1
      moves: 23
      surprise: 2.46
    draw: 3000000

  - index: 4
    id: "7fe1c2cbae562cce"
    game: rush-hour
    board:
      - "BBCDDD"
      - "..C.EE"
      - "..CAAF"
      - "GHHI.F"
      - "GJ.IKL"
      - "GJMMKL"
    target: "A"
    exit: right
    status: solved
    solution: "E-1 K-1 F-1 L-1 M+2 I+1 H+1 J-3 H-1 I-1 M-3 I+1 K+1 H+2 C+1 D-1 F-1 A+1"
    min_moves: 18
    rating:
      score: 46.8
      tier: medium
      backward_moves: 0
      blocking_chain: 9
      cluster_size: 4038
      minimal: 1
      moves: 18
      surprise: 2.137
    draw: 4000000
