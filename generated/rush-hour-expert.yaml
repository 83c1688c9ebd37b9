format: 1
recipe:
  game: rush-hour
  seed: "gridlock"
  revision: 1
  count: 6
  walls: 1
  min_moves: 35
levels:
  - index: 1
    id: "02fab80c35b743df"
    game: rush-hour
    board:
      - "BCCDDD"
      - "BxEEEF"
      - "AAG..F"
      - ".HGIIJ"
      - ".HKKLJ"
      - ".MMML."
    target: "A"
    exit: right
    status: solved
    solution: "J+1 F+1 E+1 G-1 I-1 L-2 M+1 K+1 H+1 I-2 G+2 A+1 E-1 F-1 J-1 M+1 G+1 I+1 B+4 I-1 A-1 C-1 G-1 M-1 J+1 F+1 E+1 G-3 K-1 L+1 A+3 G+2 E-1 D-1 F-2 A+1"
    min_moves: 36
    rating:
      score: 81.1
      tier: expert
      backward_moves: 2
      blocking_chain: 6
      cluster_size: 2191
      minimal: 1
      moves: 36
      surprise: 1.885
    draw: 1000000

  - index: 2
    id: "ae9d7e0b4973612e"
    game: rush-hour
    board:
      - "B.CCDD"
      - "B.EEEF"
      - "AAGH.F"
      - "..GHII"
      - ".JJJKL"
      - ".x..KL"
    target: "A"
    exit: right
    status: solved
    solution: "J-1 C-1 D-1 H+2 I-1 F+1 E+1 G-1 I-3 G+1 E-2 H-2 K-2 F-2 L-2 J+3 G+2 I+1 A+1 B+4 I-1 A-1 C-1 G-2 J-2 K+2 L+2 F+2 E+2 G-2 I+1 A+1 B-2 J-1 H+2 I+2 A+2 G+2 E-3 F-2 A+1"
    min_moves: 41
    rating:
      score: 90.1
      tier: expert
      backward_moves: 6
      blocking_chain: 10
      cluster_size: 3275
      minimal: 1
      moves: 41
      surprise: 2.341
    draw: 2000000

  - index: 3
    id: "e31c6ad91864ccd0"
    game: rush-hour
    board:
      - ".BBB.C"
      - "DDE.FC"
      - "AAE.FG"
      - "..HIIG"
      - "J.HKLL"
      - "JMMK.x"
    target: "A"
    exit: right
    status: solved
    solution: "J-1 M-1 H+1 I-2 K-3 I+2 L-1 H-1 M+3 J+1 H+1 I-3 E+1 K+1 F+1 D+3 G+1 C+1 B+2 E-2 A+1 I+1 J-4 A-1 I-1 H-2 L-3 H+1 K+1 F+1 A+3 E+1 B-2 C-1 A+1"
    min_moves: 35
    rating:
      score: 83.4
      tier: expert
      backward_moves: 4
      blocking_chain: 6
      cluster_size: 5158
      minimal: 1
      moves: 35
      surprise: 2.805
    draw: 3000000

  - index: 4
    id: "bbfefab6a74f05f7"
    game: rush-hour
    board:
      - "BBBC.."
      - "..DCEE"
      - "AAD..F"
      - "G.DHHF"
      - "GIIIJK"
      - "LL.xJK"
    target: "A"
    exit: right
    status: solved
    solution: "L+1 G+1 C+1 B+3 D-1 H-3 D+1 B-3 C+1 E-1 J-2 F-2 K-2 I+2 D+1 E-3 D-1 I-2 C-1 J-1 K+2 F+2 B+3 D-1 H+3 G-1 L-1 D+1 B-3 C-1 J-1 F-2 K-2 I+2 D+2 A+3 D-2 I-2 K+2 A+1"
    min_moves: 40
    rating:
      score: 88.2
      tier: expert
      backward_moves: 5
      blocking_chain: 9
      cluster_size: 1843
      minimal: 1
      moves: 40
      surprise: 2.198
    draw: 4000000

  - index: 5
    id: "3649602a994f524d"
    game: rush-hour
    board:
      - "B..CCC"
      - "B..D.E"
      - "AA.DFE"
      - "GGGHFE"
      - "..IHJJ"
      - ".xIKK."
    target: "A"
    exit: right
    status: solved
    solution: "K+1 A+1 C-2 H+1 F-1 E-1 G+3 B+4 A-1 C-1 I-3 G-3 D-1 H-2 J-3 H+2 G+1 D+1 E+2 C+3 I-1 A+1 B-4 J-1 A-1 I+1 C-2 F-1 E-2 G+2 I+3 G-3 A+1 B+1 C-1 H-1 K-1 D-1 E+3 A+3"
    min_moves: 40
    rating:
      score: 90.5
      tier: expert
      backward_moves: 6
      blocking_chain: 8
      cluster_size: 3833
      minimal: 1
      moves: 40
      surprise: 2.651
    draw: 5000000

  - index: 6
    id: "e623e4662c049a8b"
    game: rush-hour
    board:
      - "..BCDD"
      - "..BCxE"
      - "AAB..E"
      - "FGGHHE"
      - "FIIJ.."
      - "KKKJ.."
    target: "A"
    exit: right
    status: solved
    solution: "C+1 D-1 E-1 H+1 J-1 K+3 F+1 G-1 B+1 D-3 C-1 J-1 I+3 B+2 J+1 A+3 B-3 G+1 F-3 G-1 B+3 D+1 F-1 A-3 B-2 J-1 I-4 B+2 J+1 A+3 B-2 K-3 J+1 H-1 E+3 A+1"
    min_moves: 36
    rating:
      score: 83.4
      tier: expert
      backward_moves: 5
      blocking_chain: 9
      cluster_size: 1082
      minimal: 1
      moves: 36
      surprise: 2.646
    draw: 6000000
