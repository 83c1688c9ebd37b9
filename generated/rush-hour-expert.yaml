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
    id: "ab145132b69ccf9b"
    game: rush-hour
    board:
      - "BBCCDE"
      - "F..GDE"
      - "FAAG.E"
      - "..HIII"
      - "JJHK.."
      - "LLxKMM"
    target: "A"
    exit: right
    status: solved
    solution: "D+1 C+1 B+1 F-1 A-1 H-2 I-3 E+1 C+1 G-1 K-2 J+4 K+2 G+1 C-1 E-1 I+3 H+2 A+1 F+3 A-1 B-1 H-3 A+1 F-2 I-3 E+1 C+1 G-1 K-2 M-1 J-4 K+1 D+2 E+2 A+3"
    min_moves: 36
    rating:
      score: 83.8
      tier: expert
      revision: 2
      backward_moves: 7
      blocking_chain: 10
      cluster_size: 1299
      minimal: 1
      moves: 36
      surprise: 2.812
    draw: 1000000

  - index: 2
    id: "6b8c15aa25bf83a5"
    game: rush-hour
    board:
      - "BBCCC."
      - "D..EFF"
      - "DAAE.G"
      - "..HIIG"
      - "JJH..x"
      - "..HKKK"
    target: "A"
    exit: right
    status: solved
    solution: "C+1 B+1 D-1 A-1 H-2 J+3 H+2 A+1 D+4 A-1 B-1 H-3 I-3 H+3 E+1 F-4 H-3 E-1 G-1 I+4 H+3 A+1 B+1 E+1 F+3 D-4 A-1 H-2 J-3 H+2 A+1 D+2 B-1 C-1 E+1 G-1 A+3"
    min_moves: 37
    rating:
      score: 86.0
      tier: expert
      revision: 2
      backward_moves: 6
      blocking_chain: 7
      cluster_size: 4526
      minimal: 1
      moves: 37
      surprise: 2.663
    draw: 2000001

  - index: 3
    id: "f18a3e44eb54b218"
    game: rush-hour
    board:
      - "BCCx.D"
      - "BEEE.D"
      - "AAFG.D"
      - "..FGHH"
      - ".IIIJ."
      - ".KKKJ."
    target: "A"
    exit: right
    status: solved
    solution: "K-1 I-1 G+2 H-1 D+3 E+2 F-1 H-3 F+1 E-2 G-2 J-2 D-2 K+3 I+3 F+2 H+1 A+1 B+4 H-1 A-1 C-1 F-2 K-2 I-2 J+2 D+2 E+2 F-2 H+1 A+1 B-2 I-1 G+1 A+3"
    min_moves: 35
    rating:
      score: 80.5
      tier: expert
      revision: 2
      backward_moves: 3
      blocking_chain: 7
      cluster_size: 4741
      minimal: 1
      moves: 35
      surprise: 2.226
    draw: 3000000

  - index: 4
    id: "6a439594bdbb7908"
    game: rush-hour
    board:
      - "BB.CDD"
      - "EE.Cx."
      - "FAAG.."
      - "F.HGII"
      - "J.HKKL"
      - "J.MMML"
    target: "A"
    exit: right
    status: solved
    solution: "E+1 B+1 F-2 A-1 J-1 M-2 H-1 K-2 G+2 I-1 L-3 I+1 G-2 M+1 K+3 J+1 H+1 G+1 A+3 F+2 E-1 B-1 H-3 A-2 G-1 K-3 G+1 A+2 H+2 E+1 F-1 J-1 M-1 G+1 I-1 L+3 A+1"
    min_moves: 37
    rating:
      score: 86.4
      tier: expert
      revision: 2
      backward_moves: 6
      blocking_chain: 4
      cluster_size: 1604
      minimal: 1
      moves: 37
      surprise: 2.51
    draw: 4000000

  - index: 5
    id: "18bd71a2890f0412"
    game: rush-hour
    board:
      - ".BCCDE"
      - "xBF.DE"
      - "G.FAAH"
      - "GIIJ.H"
      - "G.KJ.H"
      - "LLKMMM"
    target: "A"
    exit: right
    status: solved
    solution: "B+1 C-2 F-1 A-1 D+3 A+1 F+1 C+3 B-1 F-1 A-2 J-2 D-2 I+2 K-1 M-1 H+1 E+1 C+1 J-1 A+1 B+3 A-1 J+1 C-1 E-1 H-1 M+1 L+1 G+1 A-1 F+1 C-3 F-1 A+1 G-1 L-1 M-1 J-1 D-1 H+1 A+3"
    min_moves: 42
    rating:
      score: 92.0
      tier: expert
      revision: 2
      backward_moves: 10
      blocking_chain: 6
      cluster_size: 320
      minimal: 1
      moves: 42
      surprise: 2.147
    draw: 5000001

  - index: 6
    id: "90422d04f584df4d"
    game: rush-hour
    board:
      - "BBBCC."
      - "DDEEEF"
      - "GAAH.F"
      - "G.IHJJ"
      - "..IKKx"
      - ".LLL.."
    target: "A"
    exit: right
    status: solved
    solution: "L-1 C+1 B+1 G+1 A-1 I-1 K-2 H+2 J-1 F+1 E+1 I-1 J-2 H-2 L+3 K+2 G+1 J-1 I+3 J+1 A+1 D+1 G-4 J-1 A-1 I-2 K-3 I+2 J+1 A+1 G+2 D-1 E-1 B-1 C-1 H+1 F-2 A+3"
    min_moves: 38
    rating:
      score: 86.8
      tier: expert
      revision: 2
      backward_moves: 5
      blocking_chain: 5
      cluster_size: 946
      minimal: 1
      moves: 38
      surprise: 2.321
    draw: 6000000
