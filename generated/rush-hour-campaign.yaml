format: 1
recipe:
  game: rush-hour
  seed: "commute"
  revision: 1
  count: 24
  physical_set: true
  curve: "beginner..hard"
levels:
  - index: 1
    id: "ce44a882c546266a"
    game: rush-hour
    board:
      - "......"
      - "......"
      - "AA..B."
      - "....B."
      - "......"
      - "......"
    target: "A"
    exit: right
    status: solved
    solution: "B+2 A+4"
    min_moves: 2
    rating:
      score: 2.3
      tier: beginner
      backward_moves: 0
      blocking_chain: 2
      cluster_size: 21
      minimal: 1
      moves: 2
      surprise: 1.435
    draw: 1000000

  - index: 2
    id: "5dd6bb088bc7265f"
    game: rush-hour
    board:
      - "......"
      - ".....B"
      - "AA...B"
      - ".....B"
      - "....CC"
      - "......"
    target: "A"
    exit: right
    status: solved
    solution: "C-4 B+2 A+4"
    min_moves: 3
    rating:
      score: 5.9
      tier: beginner
      backward_moves: 0
      blocking_chain: 3
      cluster_size: 76
      minimal: 1
      moves: 3
      surprise: 2.417
    draw: 2000000

  - index: 3
    id: "c8daf8b9e5f2fc4b"
    game: rush-hour
    board:
      - "....BC"
      - "....BC"
      - "AA..BC"
      - "......"
      - "......"
      - "...DD."
    target: "A"
    exit: right
    status: solved
    solution: "D-3 B+3 C+3 A+4"
    min_moves: 4
    rating:
      score: 8.3
      tier: beginner
      backward_moves: 0
      blocking_chain: 4
      cluster_size: 222
      minimal: 1
      moves: 4
      surprise: 1.963
    draw: 3000000

  - index: 4
    id: "724a61dde79670f8"
    game: rush-hour
    board:
      - "......"
      - "....BB"
      - ".AACDE"
      - "...CDE"
      - "....FF"
      - "......"
    target: "A"
    exit: right
    status: solved
    solution: "F-4 C+2 D+2 E+2 A+3"
    min_moves: 5
    rating:
      score: 11.0
      tier: beginner
      backward_moves: 0
      blocking_chain: 5
      cluster_size: 4092
      minimal: 1
      moves: 5
      surprise: 1.115
    draw: 4000000

  - index: 5
    id: "10bccda27d56fe3f"
    game: rush-hour
    board:
      - "BCCC.."
      - "B..D.."
      - "BAAD.."
      - "EFFF.."
      - "E.GG.."
      - "HHH..."
    target: "A"
    exit: right
    status: solved
    solution: "G-1 H+1 E+1 F-1 D+2 A+3"
    min_moves: 6
    rating:
      score: 15.1
      tier: beginner
      backward_moves: 0
      blocking_chain: 6
      cluster_size: 1152
      minimal: 1
      moves: 6
      surprise: 2.023
    draw: 5000000

  - index: 6
    id: "ea76b41e22ff623a"
    game: rush-hour
    board:
      - "...BCC"
      - "...B.D"
      - "AA.EFD"
      - "...EF."
      - "...EG."
      - "....G."
    target: "A"
    exit: right
    status: solved
    solution: "E+1 B+1 C-4 B-1 F-2 D+3 A+4"
    min_moves: 7
    rating:
      score: 18.2
      tier: beginner
      backward_moves: 1
      blocking_chain: 7
      cluster_size: 656
      minimal: 1
      moves: 7
      surprise: 2.382
    draw: 6000000

  - index: 7
    id: "0d048017f84ff592"
    game: rush-hour
    board:
      - "..BBB."
      - "..C..D"
      - "AACE.D"
      - "..FE.."
      - "..F.GG"
      - "......"
    target: "A"
    exit: right
    status: solved
    solution: "B+1 C-1 F-1 G-4 F+2 E+2 D+3 A+4"
    min_moves: 8
    rating:
      score: 21.0
      tier: easy
      backward_moves: 0
      blocking_chain: 5
      cluster_size: 1287
      minimal: 1
      moves: 8
      surprise: 1.464
    draw: 7000000

  - index: 8
    id: "aef5b11d4da410e3"
    game: rush-hour
    board:
      - "...B.."
      - "...B.."
      - "AA.B.."
      - "CDDDEE"
      - "CF.GGH"
      - "CF...H"
    target: "A"
    exit: right
    status: solved
    solution: "A+1 C-3 D-1 E-1 H-4 E+1 G+1 B+3 A+3"
    min_moves: 9
    rating:
      score: 24.2
      tier: easy
      backward_moves: 0
      blocking_chain: 6
      cluster_size: 100
      minimal: 1
      moves: 9
      surprise: 1.605
    draw: 8000000

  - index: 9
    id: "1970ab9adb7e96a7"
    game: rush-hour
    board:
      - ".BBB.C"
      - "..DE.C"
      - "AADEF."
      - "..GEF."
      - "..G.FH"
      - "..G..H"
    target: "A"
    exit: right
    status: solved
    solution: "E+2 F+1 C+2 B+2 D-1 A+3 D+1 B-3 C-2 A+1"
    min_moves: 10
    rating:
      score: 27.7
      tier: easy
      backward_moves: 1
      blocking_chain: 5
      cluster_size: 386
      minimal: 1
      moves: 10
      surprise: 1.455
    draw: 9000000

  - index: 10
    id: "713c8679423ba15b"
    game: rush-hour
    board:
      - "...BCC"
      - "...BDE"
      - "AA.FDE"
      - "..GFHH"
      - "I.GF.J"
      - "I.GKKJ"
    target: "A"
    exit: right
    status: solved
    solution: "I-1 G-3 K-3 G+3 F+1 B+1 C-4 B-1 D-1 E-1 A+4"
    min_moves: 11
    rating:
      score: 30.8
      tier: easy
      backward_moves: 2
      blocking_chain: 8
      cluster_size: 1032
      minimal: 1
      moves: 11
      surprise: 2.379
    draw: 10000000

  - index: 11
    id: "7debe7a440f11cd1"
    game: rush-hour
    board:
      - "..BBB."
      - "..CDEE"
      - "AACD.F"
      - "G..D.F"
      - "GHHII."
      - "GJJJ.."
    target: "A"
    exit: right
    status: solved
    solution: "B+1 I+1 C-1 A+1 G-3 J-1 D+2 E-1 A+2 C+1 B-2 F-2 A+1"
    min_moves: 13
    rating:
      score: 34.5
      tier: easy
      backward_moves: 0
      blocking_chain: 8
      cluster_size: 3262
      minimal: 1
      moves: 13
      surprise: 1.679
    draw: 11000000

  - index: 12
    id: "5ff92ea8f3e93f34"
    game: rush-hour
    board:
      - "..B.CC"
      - "..BDEE"
      - "AABDFG"
      - "HIJJFG"
      - "HI..KG"
      - "LL..K."
    target: "A"
    exit: right
    status: solved
    solution: "L+2 H+1 I+1 J-2 B+2 C-4 D+2 E-4 F-2 K-1 L+1 B+1 G+1 A+4"
    min_moves: 14
    rating:
      score: 37.2
      tier: easy
      backward_moves: 0
      blocking_chain: 9
      cluster_size: 16791
      minimal: 1
      moves: 14
      surprise: 2.127
    draw: 12000000

  - index: 13
    id: "d18b05ae69d6b397"
    game: rush-hour
    board:
      - "BCDDEE"
      - "BC..F."
      - "AAG.FH"
      - "..G..H"
      - ".III.H"
      - ".JJKKK"
    target: "A"
    exit: right
    status: solved
    solution: "J-1 K-1 H-1 I+2 G+1 A+2 B+3 C+3 D-2 E-2 F-1 A+1 G-1 I-1 H+2 A+1"
    min_moves: 16
    rating:
      score: 41.9
      tier: medium
      backward_moves: 0
      blocking_chain: 7
      cluster_size: 5884
      minimal: 1
      moves: 16
      surprise: 1.774
    draw: 13000000

  - index: 14
    id: "5606aaf48600f5e2"
    game: rush-hour
    board:
      - "B.C..D"
      - "B.CEED"
      - "AA.F.G"
      - ".HHF.G"
      - ".IIIJJ"
      - "KKLLL."
    target: "A"
    exit: right
    status: solved
    solution: "A+1 L+1 K+1 B+4 A-1 H-1 C+2 E-3 C-2 A+1 H+1 B-2 I-1 J-1 F-2 G+1 A+3"
    min_moves: 17
    rating:
      score: 44.4
      tier: medium
      backward_moves: 2
      blocking_chain: 9
      cluster_size: 1132
      minimal: 1
      moves: 17
      surprise: 2.129
    draw: 14000000

  - index: 15
    id: "8d722e0901f71b68"
    game: rush-hour
    board:
      - "BBBC.D"
      - "E..C.D"
      - "EAAC.."
      - "FGGHH."
      - "F.IJJJ"
      - "..I..."
    target: "A"
    exit: right
    status: solved
    solution: "H+1 F+1 G-1 C+1 D+1 B+3 E-1 A-1 I-4 G+1 A+1 F-2 J-3 C+2 A+2 I+1 B-2 D-1 A+1"
    min_moves: 19
    rating:
      score: 48.3
      tier: medium
      backward_moves: 2
      blocking_chain: 9
      cluster_size: 379
      minimal: 1
      moves: 19
      surprise: 1.84
    draw: 15000001

  - index: 16
    id: "1f45bb9ef6a9fc74"
    game: rush-hour
    board:
      - "..BCDD"
      - "EEBCFG"
      - "HAA.FG"
      - "HIII.J"
      - "H....J"
      - "KKKLLJ"
    target: "A"
    exit: right
    status: solved
    solution: "C+1 D-1 F+2 G-1 J-1 L+1 K+1 H+1 A-1 B+1 D-3 B-1 A+1 H-1 K-1 L-1 C-1 J+1 A+3"
    min_moves: 19
    rating:
      score: 50.6
      tier: medium
      backward_moves: 4
      blocking_chain: 5
      cluster_size: 273
      minimal: 1
      moves: 19
      surprise: 2.038
    draw: 16000000

  - index: 17
    id: "c1e09d0e43fba89d"
    game: rush-hour
    board:
      - "B.C.DD"
      - "B.C.E."
      - "BAAFE."
      - ".GGFHH"
      - "IIIF.J"
      - "KKKLLJ"
    target: "A"
    exit: right
    status: solved
    solution: "F-2 H-1 I+1 J-3 H+1 L+1 K+1 B+3 A-1 C+1 F+1 D-4 C-1 A+1 B-2 I-1 K-1 F+2 E-1 J-1 A+3"
    min_moves: 21
    rating:
      score: 55.0
      tier: medium
      backward_moves: 3
      blocking_chain: 7
      cluster_size: 1866
      minimal: 1
      moves: 21
      surprise: 2.493
    draw: 17000002

  - index: 18
    id: "583286c27c4cf647"
    game: rush-hour
    board:
      - ".BBBCC"
      - ".D..E."
      - ".DAAEF"
      - ".DGG.F"
      - "..HI.F"
      - "JJHIKK"
    target: "A"
    exit: right
    status: solved
    solution: "B-1 C-1 F-2 G+2 H-1 I-1 J+2 D+2 A-2 I-2 G-1 F+1 C+1 I-1 A+2 D-2 J-2 K-1 H+1 G-1 E+2 F+2 A+2"
    min_moves: 23
    rating:
      score: 57.2
      tier: medium
      backward_moves: 2
      blocking_chain: 9
      cluster_size: 286
      minimal: 1
      moves: 23
      surprise: 2.193
    draw: 18000000

  - index: 19
    id: "249bd45d4a4d506f"
    game: rush-hour
    board:
      - "BCCC.D"
      - "B.EF.D"
      - "AAEF.D"
      - "...G.."
      - "...GHH"
      - "...III"
    target: "A"
    exit: right
    status: solved
    solution: "I-3 E+2 A+1 B+3 A-1 C-1 E-1 F-1 G-1 H-3 G+2 F+2 D+3 C+3 E-2 A+1 B-3 H-1 A-1 E+3 A+1 B+2 C-3 F-2 A+3"
    min_moves: 25
    rating:
      score: 62.9
      tier: hard
      backward_moves: 5
      blocking_chain: 7
      cluster_size: 3129
      minimal: 1
      moves: 25
      surprise: 2.508
    draw: 19000002

  - index: 20
    id: "84cbf2db3e163c42"
    game: rush-hour
    board:
      - "BBBC.."
      - "...CDD"
      - "E.FAAG"
      - "E.FHHG"
      - "I.FJ.K"
      - "ILLJ.K"
    target: "A"
    exit: right
    status: solved
    solution: "E-1 I-1 L-1 F+1 A-2 C+1 B+3 E-1 A-1 F-3 L+1 I+1 H-3 F+2 C+1 D-3 C-1 J-1 L+2 F+1 A+1 E+1 B-3 C-1 G-2 A+3"
    min_moves: 26
    rating:
      score: 64.8
      tier: hard
      backward_moves: 4
      blocking_chain: 8
      cluster_size: 710
      minimal: 1
      moves: 26
      surprise: 2.545
    draw: 20000001

  - index: 21
    id: "ee46e8c2a4b79b06"
    game: rush-hour
    board:
      - "BBB..."
      - "..CDEE"
      - "AACD.F"
      - "GHHIIF"
      - "GJJJKK"
      - ".LLMMM"
    target: "A"
    exit: right
    status: solved
    solution: "L-1 M-1 B+3 C-1 A+1 G-3 J-1 K-1 H-1 A-1 C+2 F+2 I+1 D+1 E-3 D-1 I-1 F-3 K+1 I+1 D+2 E+2 C-2 A+3 C+2 B-2 F-1 A+1"
    min_moves: 28
    rating:
      score: 67.9
      tier: hard
      backward_moves: 3
      blocking_chain: 7
      cluster_size: 2924
      minimal: 1
      moves: 28
      surprise: 2.175
    draw: 21000000

  - index: 22
    id: "02cea38225a0aefa"
    game: rush-hour
    board:
      - "..BBBC"
      - ".DDEEC"
      - "AAF..C"
      - "G.FHHH"
      - "GIIJKK"
      - "GLLJMM"
    target: "A"
    exit: right
    status: solved
    solution: "D-1 F-1 H-2 C+1 B+1 F-1 A+3 F+1 B-2 C-1 H+2 F+1 D+1 G-3 I-1 L-1 F+2 A-2 H-3 J-2 K-1 M-1 C+3 E+1 J-1 H+1 G+1 B-1 J-1 A+3"
    min_moves: 30
    rating:
      score: 71.6
      tier: hard
      backward_moves: 2
      blocking_chain: 9
      cluster_size: 450
      minimal: 1
      moves: 30
      surprise: 2.325
    draw: 22000001

  - index: 23
    id: "1c345f5adb272a48"
    game: rush-hour
    board:
      - "BCCDDE"
      - "B....E"
      - "BAA..F"
      - "GHHI.F"
      - "G.JIKK"
      - "LLJI.."
    target: "A"
    exit: right
    status: solved
    solution: "I-2 K-1 F+1 E+1 D+1 I-1 H+2 J-1 L+4 G+1 J+1 H-3 I+1 D-1 E-1 F-1 K+1 I+2 A+2 J-3 H+1 B+1 C-1 J-1 A-2 I-2 K-3 I+2 F+1 A+3"
    min_moves: 30
    rating:
      score: 74.2
      tier: hard
      backward_moves: 5
      blocking_chain: 4
      cluster_size: 1367
      minimal: 1
      moves: 30
      surprise: 2.508
    draw: 23000000

  - index: 24
    id: "5edff215e97f3846"
    game: rush-hour
    board:
      - "BCDEE."
      - "BCDFFG"
      - "AA.HIG"
      - "J..HIK"
      - "JLLL.K"
      - "JMMNNN"
    target: "A"
    exit: right
    status: solved
    solution: "E+1 A+1 L+1 J-1 M-1 N-1 K+1 G+1 F+1 H-2 A+1 C+3 A-1 H+2 E-1 F-1 G-2 K-2 L+1 N+1 M+1 J+1 A-1 D+3 E-2 F-2 H-2 I-2 A+3 D-1 L-1 K+1 A+1"
    min_moves: 33
    rating:
      score: 77.0
      tier: hard
      backward_moves: 4
      blocking_chain: 7
      cluster_size: 980
      minimal: 1
      moves: 33
      surprise: 2.178
    draw: 24000000
