format: 1
recipe:
  game: rush-hour
  seed: "commute"
  revision: 2
  count: 24
  physical_set: true
  curve: "beginner..hard"
  breathers: 5
levels:
  - index: 1
    id: "c8801561ecf4b1d6"
    game: rush-hour
    board:
      - "......"
      - "..B..."
      - "AAB..."
      - "......"
      - "......"
      - "......"
    target: "A"
    exit: right
    status: solved
    solution: "B+3 A+4"
    min_moves: 2
    rating:
      score: 2.1
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 2
      cluster_size: 21
      minimal: 1
      moves: 2
      surprise: 1.078
    draw: 1000000

  - index: 2
    id: "036de5e9c35bdc54"
    game: rush-hour
    board:
      - "....BB"
      - ".....C"
      - "AA...C"
      - "......"
      - ".....D"
      - ".....D"
    target: "A"
    exit: right
    status: solved
    solution: "B-4 C-1 A+4"
    min_moves: 3
    rating:
      score: 6.0
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 3
      cluster_size: 116
      minimal: 1
      moves: 3
      surprise: 2.447
    draw: 2000000

  - index: 3
    id: "471cc1db120a3aa0"
    game: rush-hour
    board:
      - "...BBB"
      - "..CC.."
      - "AA.D.."
      - "...D.."
      - "...E.."
      - "...E.."
    target: "A"
    exit: right
    status: solved
    solution: "C-2 B-3 D-2 A+4"
    min_moves: 4
    rating:
      score: 8.6
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 5
      cluster_size: 171
      minimal: 1
      moves: 4
      surprise: 2.237
    draw: 3000000

  - index: 4
    id: "a850ab40eb1c371b"
    game: rush-hour
    board:
      - "......"
      - "...B.."
      - "AA.BCD"
      - "....CD"
      - ".....D"
      - "...EEE"
    target: "A"
    exit: right
    status: solved
    solution: "E-3 B-1 C-2 D+1 A+4"
    min_moves: 5
    rating:
      score: 11.5
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 5
      cluster_size: 863
      minimal: 1
      moves: 5
      surprise: 1.49
    draw: 4000000

  - index: 5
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
      revision: 2
      backward_moves: 0
      blocking_chain: 2
      cluster_size: 21
      minimal: 1
      moves: 2
      surprise: 1.435
    draw: 5000003

  - index: 6
    id: "584601c779ab24bd"
    game: rush-hour
    board:
      - ".BBB.."
      - "...CD."
      - "AA.CD."
      - "...ED."
      - "...E.."
      - "...EFF"
    target: "A"
    exit: right
    status: solved
    solution: "B-1 C-1 E-1 F-4 E+1 D+2 A+4"
    min_moves: 7
    rating:
      score: 19.8
      tier: beginner
      revision: 2
      backward_moves: 1
      blocking_chain: 5
      cluster_size: 160
      minimal: 1
      moves: 7
      surprise: 2.882
    draw: 6000000

  - index: 7
    id: "364ea81f2d9cef7b"
    game: rush-hour
    board:
      - "B.CDDD"
      - "B.CEFG"
      - "AACEFG"
      - ".....H"
      - ".IJJ.H"
      - ".I...H"
    target: "A"
    exit: right
    status: solved
    solution: "J+1 C+3 A+1 B+4 D-3 E-1 F-1 G-1 A+3"
    min_moves: 9
    rating:
      score: 23.0
      tier: easy
      revision: 2
      backward_moves: 0
      blocking_chain: 8
      cluster_size: 7604
      minimal: 1
      moves: 9
      surprise: 1.636
    draw: 7000000

  - index: 8
    id: "7651b1ef27963500"
    game: rush-hour
    board:
      - "....B."
      - "....B."
      - "AA..C."
      - "D.EEC."
      - "DFGHHH"
      - ".FG..."
    target: "A"
    exit: right
    status: solved
    solution: "A+2 D-3 F-4 A-2 E-2 G-4 H-3 C+1 A+4"
    min_moves: 9
    rating:
      score: 24.8
      tier: easy
      revision: 2
      backward_moves: 0
      blocking_chain: 8
      cluster_size: 1842
      minimal: 1
      moves: 9
      surprise: 2.582
    draw: 8000000

  - index: 9
    id: "e91dab6cef81efcd"
    game: rush-hour
    board:
      - "BCCDEE"
      - "B..D.F"
      - "AA.DGF"
      - ".HIIG."
      - ".H...."
      - ".H..JJ"
    target: "A"
    exit: right
    status: solved
    solution: "A+1 B+4 C-1 G-1 I+2 D+3 E-2 G-1 F-1 A+3"
    min_moves: 10
    rating:
      score: 28.0
      tier: easy
      revision: 2
      backward_moves: 0
      blocking_chain: 7
      cluster_size: 2250
      minimal: 1
      moves: 10
      surprise: 2.179
    draw: 9000000

  - index: 10
    id: "2599bde94f5b60d1"
    game: rush-hour
    board:
      - "BCCCDD"
      - "B...EE"
      - "AA...F"
      - ".....F"
      - ".....G"
      - ".....G"
    target: "A"
    exit: right
    status: solved
    solution: "A+1 E-3 B+4 C-1 D-1 F-2 A+3"
    min_moves: 7
    rating:
      score: 17.6
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 6
      cluster_size: 748
      minimal: 1
      moves: 7
      surprise: 1.471
    draw: 10000000

  - index: 11
    id: "d7d7c2c63d4018cf"
    game: rush-hour
    board:
      - ".BBBCC"
      - "...DEF"
      - "AAGDEF"
      - "HIGJKK"
      - "HI.J.."
      - "HILLMM"
    target: "A"
    exit: right
    status: solved
    solution: "B-1 G+1 D-1 A+2 H-2 I-2 L-2 G+1 J+1 K-2 E+2 F+2 A+2"
    min_moves: 13
    rating:
      score: 34.4
      tier: easy
      revision: 2
      backward_moves: 0
      blocking_chain: 7
      cluster_size: 200
      minimal: 1
      moves: 13
      surprise: 1.379
    draw: 11000000

  - index: 12
    id: "20fadafe6511504a"
    game: rush-hour
    board:
      - ".BCCDD"
      - "EBFFGG"
      - "EAAH.."
      - "EIIH.."
      - "JJKKL."
      - "....L."
    target: "A"
    exit: right
    status: solved
    solution: "L-2 K+2 J+1 E+2 H+2 I+1 A+1 B+2 F-2 G-2 C-2 D-2 L-2 A+2"
    min_moves: 14
    rating:
      score: 38.6
      tier: easy
      revision: 2
      backward_moves: 1
      blocking_chain: 5
      cluster_size: 390
      minimal: 1
      moves: 14
      surprise: 1.965
    draw: 12000000

  - index: 13
    id: "a4f94d825d77cb4f"
    game: rush-hour
    board:
      - ".BBBC."
      - "....C."
      - "AA..C."
      - "DEFGHH"
      - "DEFG.."
      - ".EIIJJ"
    target: "A"
    exit: right
    status: solved
    solution: "A+2 D-2 E-1 I-2 F+1 G+1 H-2 C+2 B+1 E-2 H-2 F-1 G-1 J-2 C+1 A+2"
    min_moves: 16
    rating:
      score: 42.3
      tier: medium
      revision: 2
      backward_moves: 0
      blocking_chain: 8
      cluster_size: 1110
      minimal: 1
      moves: 16
      surprise: 2.108
    draw: 13000000

  - index: 14
    id: "4e078b6220c46570"
    game: rush-hour
    board:
      - "BCC.DD"
      - "B.E..F"
      - "B.EAAF"
      - "G.HIIF"
      - "G.HJKK"
      - "LLLJ.."
    target: "A"
    exit: right
    status: solved
    solution: "D-1 F-1 I+1 J-1 L+1 G+1 B+1 C-1 E-1 A-2 J-2 I-1 K-1 F+3 D+1 J-1 A+3"
    min_moves: 17
    rating:
      score: 45.1
      tier: medium
      revision: 2
      backward_moves: 2
      blocking_chain: 7
      cluster_size: 442
      minimal: 1
      moves: 17
      surprise: 2.041
    draw: 14000000

  - index: 15
    id: "ae79cd2706e820d4"
    game: rush-hour
    board:
      - ".BCDDD"
      - ".BCEFF"
      - "AACE.."
      - ".GGE.."
      - "HHIIJ."
      - "..KKJ."
    target: "A"
    exit: right
    status: solved
    solution: "K-2 G-1 J-2 I+2 C+3 E+2 A+2 F-2 B+1 D-3 J-2 A+2"
    min_moves: 12
    rating:
      score: 32.2
      tier: easy
      revision: 2
      backward_moves: 1
      blocking_chain: 8
      cluster_size: 556
      minimal: 1
      moves: 12
      surprise: 1.729
    draw: 15000000

  - index: 16
    id: "e959f95ab6a16439"
    game: rush-hour
    board:
      - "BB...."
      - "..CD.."
      - "AACD.."
      - "E.CF.G"
      - "EHHF.G"
      - "..IIIG"
    target: "A"
    exit: right
    status: solved
    solution: "B+1 D-1 F-1 H+2 G-1 I+1 C+2 A+1 E-3 A-1 C-2 H-3 C+2 F+1 A+3 C-1 I-3 G+1 A+1"
    min_moves: 19
    rating:
      score: 50.9
      tier: medium
      revision: 2
      backward_moves: 4
      blocking_chain: 7
      cluster_size: 4207
      minimal: 1
      moves: 19
      surprise: 2.454
    draw: 16000000

  - index: 17
    id: "16303702bef6f5f2"
    game: rush-hour
    board:
      - ".BBB.."
      - "CCC.DE"
      - "AAFGDE"
      - "HHFGDI"
      - "J.KG.I"
      - "J.K.LL"
    target: "A"
    exit: right
    status: solved
    solution: "B+2 L-1 D+1 I+1 E+1 C+3 F-2 A+1 H+1 J-4 H-1 K-1 L-3 K+1 G+1 D+1 A+2 F+2 B-2 C-2 E-2 A+1"
    min_moves: 22
    rating:
      score: 54.0
      tier: medium
      revision: 2
      backward_moves: 0
      blocking_chain: 9
      cluster_size: 1070
      minimal: 1
      moves: 22
      surprise: 1.715
    draw: 17000000

  - index: 18
    id: "6b8880f6c7587650"
    game: rush-hour
    board:
      - "B.CCDD"
      - "B..E.F"
      - "AA.EGF"
      - ".HHHGF"
      - "..IJG."
      - "KKIJLL"
    target: "A"
    exit: right
    status: solved
    solution: "A+1 B+3 C-2 D-2 A-1 G-2 F-1 H+2 I-3 H-2 G+1 D+1 I-1 A+1 B-2 H-1 J-1 L-2 G+2 F+3 D+1 E-1 A+3"
    min_moves: 23
    rating:
      score: 57.4
      tier: medium
      revision: 2
      backward_moves: 2
      blocking_chain: 9
      cluster_size: 1664
      minimal: 1
      moves: 23
      surprise: 2.291
    draw: 18000000

  - index: 19
    id: "4cd2aacde03eb6aa"
    game: rush-hour
    board:
      - ".BCCDD"
      - ".B..EF"
      - ".BAAEF"
      - ".GG..F"
      - "..HIJJ"
      - "KKHILL"
    target: "A"
    exit: right
    status: solved
    solution: "G+1 B+1 C-2 D-1 F-1 G+2 H-1 I-1 K+2 B+2 A-2 H-3 I-2 G-2 J-2 E+2 F+1 D+1 I-1 A+2 B-2 K-2 L-2 F+2 A+2"
    min_moves: 25
    rating:
      score: 61.4
      tier: hard
      revision: 2
      backward_moves: 2
      blocking_chain: 10
      cluster_size: 2999
      minimal: 1
      moves: 25
      surprise: 2.453
    draw: 19000001

  - index: 20
    id: "ce7df5a5ddef0294"
    game: rush-hour
    board:
      - ".BCCD."
      - ".BEFD."
      - "AAEF.G"
      - "HHHIJG"
      - "...IJG"
      - "..KKK."
    target: "A"
    exit: right
    status: solved
    solution: "K-2 I+1 J+1 H+2 D+1 C+2 E-1 F-1 A+2 B+3 A-2 E+1 F+1 C-4 E-1 F-1 D-1 G+1 A+4"
    min_moves: 19
    rating:
      score: 49.9
      tier: medium
      revision: 2
      backward_moves: 4
      blocking_chain: 8
      cluster_size: 1438
      minimal: 1
      moves: 19
      surprise: 2.277
    draw: 20000000

  - index: 21
    id: "ad2164752ce07636"
    game: rush-hour
    board:
      - "BCCDD."
      - "B.EFFF"
      - "AAEG.H"
      - "IJJG.H"
      - "IK.G.L"
      - ".KMMML"
    target: "A"
    exit: right
    status: solved
    solution: "D+1 I+1 J-1 E+2 A+1 F-2 H-1 L-1 M+1 E+1 J+1 B+2 F-1 G-2 J+2 K-1 E-1 M-2 L+1 J+1 G+2 F+1 D-1 B-1 I-1 M-1 G+1 H-1 A+3"
    min_moves: 29
    rating:
      score: 67.1
      tier: hard
      revision: 2
      backward_moves: 0
      blocking_chain: 10
      cluster_size: 1658
      minimal: 1
      moves: 29
      surprise: 1.749
    draw: 21000000

  - index: 22
    id: "a4ba6ac8a8fe1ac4"
    game: rush-hour
    board:
      - ".BCDDE"
      - ".BCFGE"
      - "AA.FGH"
      - "I.JJKH"
      - "I...KH"
      - "ILLLMM"
    target: "A"
    exit: right
    status: solved
    solution: "A+1 I-3 L-1 M-1 H+1 E+1 D+1 F-1 A+1 B+3 A-1 F+1 D-1 E-1 H-1 M+1 L+1 I+3 A-1 C+1 D-3 C-1 A+1 I-2 L-1 M-1 F-1 G-1 H+1 A+3"
    min_moves: 30
    rating:
      score: 71.6
      tier: hard
      revision: 2
      backward_moves: 6
      blocking_chain: 9
      cluster_size: 1147
      minimal: 1
      moves: 30
      surprise: 2.339
    draw: 22000000

  - index: 23
    id: "60ea703797f3b484"
    game: rush-hour
    board:
      - "BCCDD."
      - "B.EFGG"
      - "AAEF.."
      - ".HHIJK"
      - "LLLIJK"
      - "..MMJK"
    target: "A"
    exit: right
    status: solved
    solution: "M-2 H-1 D+1 E+1 I+1 F+1 G-3 F-2 I-2 J-2 M+3 K-2 L+3 E+2 H+1 A+1 B+4 H-1 A-1 G-1 C-1 E-4 M-2 H+1 A+1 B-2 L-3 I+2 J+2 K+2 A+3"
    min_moves: 31
    rating:
      score: 74.3
      tier: hard
      revision: 2
      backward_moves: 4
      blocking_chain: 6
      cluster_size: 2719
      minimal: 1
      moves: 31
      surprise: 2.264
    draw: 23000000

  - index: 24
    id: "5ad6d8c7a7f2ed40"
    game: rush-hour
    board:
      - "BCDDEE"
      - "BCFFGH"
      - "BCAAGH"
      - "IIJKG."
      - "..JKLL"
      - "..MMNN"
    target: "A"
    exit: right
    status: solved
    solution: "M-2 J+1 K+1 I+2 B+2 C+2 F-2 D-2 E-2 G-1 I+2 J-1 K-1 M+2 B+1 C+1 A-2 J-2 K-2 L-2 I-2 G+2 E+2 J-1 K-1 A+2 B-1 C-1 M-2 N-2 G+1 H+3 A+2"
    min_moves: 33
    rating:
      score: 78.5
      tier: hard
      revision: 2
      backward_moves: 3
      blocking_chain: 8
      cluster_size: 1089
      minimal: 1
      moves: 33
      surprise: 2.667
    draw: 24000000
