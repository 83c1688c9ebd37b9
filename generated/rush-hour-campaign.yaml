format: 1
recipe:
  game: rush-hour
  seed: "commute"
  revision: 2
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
      revision: 2
      backward_moves: 0
      blocking_chain: 2
      cluster_size: 21
      minimal: 1
      moves: 2
      surprise: 1.435
    draw: 1000000

  - index: 2
    id: "cef5cfef25444ecb"
    game: rush-hour
    board:
      - "......"
      - "....BC"
      - "AA..BC"
      - "......"
      - "......"
      - "......"
    target: "A"
    exit: right
    status: solved
    solution: "B+3 C+3 A+4"
    min_moves: 3
    rating:
      score: 5.3
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 3
      cluster_size: 99
      minimal: 1
      moves: 3
      surprise: 1.205
    draw: 2000000

  - index: 3
    id: "a756c780f0500fb3"
    game: rush-hour
    board:
      - "....BB"
      - "...C.D"
      - ".AAC.D"
      - "...CEE"
      - "......"
      - "......"
    target: "A"
    exit: right
    status: solved
    solution: "B-4 C+2 D-1 A+3"
    min_moves: 4
    rating:
      score: 7.4
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 4
      cluster_size: 772
      minimal: 1
      moves: 4
      surprise: 1.192
    draw: 3000000

  - index: 4
    id: "0a196d1ef5357b26"
    game: rush-hour
    board:
      - ".....B"
      - ".....B"
      - "AA...C"
      - "..D..C"
      - "..DEEE"
      - "..D..."
    target: "A"
    exit: right
    status: solved
    solution: "A+3 D-3 E-3 C+1 A+1"
    min_moves: 5
    rating:
      score: 10.7
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 5
      cluster_size: 94
      minimal: 1
      moves: 5
      surprise: 0.861
    draw: 4000000

  - index: 5
    id: "56834e61c3341b06"
    game: rush-hour
    board:
      - ".BBCCC"
      - ".....D"
      - "AA..ED"
      - "....EF"
      - "....EF"
      - "...GGF"
    target: "A"
    exit: right
    status: solved
    solution: "G-3 B-1 C-1 E+1 D-1 A+4"
    min_moves: 6
    rating:
      score: 16.3
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 5
      cluster_size: 189
      minimal: 1
      moves: 6
      surprise: 2.507
    draw: 5000000

  - index: 6
    id: "6758e1c04ef21da0"
    game: rush-hour
    board:
      - "......"
      - "BB..C."
      - "DAAEC."
      - "D..E.."
      - "F..E.."
      - "F..GGG"
    target: "A"
    exit: right
    status: solved
    solution: "B+1 D-2 F-2 G-3 E+1 C-1 A+3"
    min_moves: 7
    rating:
      score: 17.4
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 7
      cluster_size: 1324
      minimal: 1
      moves: 7
      surprise: 1.786
    draw: 6000000

  - index: 7
    id: "e5725f0d5670f8a8"
    game: rush-hour
    board:
      - "BBCDEE"
      - "..CD.F"
      - "AA...F"
      - "GHHHII"
      - "G....."
      - "G....."
    target: "A"
    exit: right
    status: solved
    solution: "A+3 C+1 B+1 G-3 H-1 I-1 F+2 A+1"
    min_moves: 8
    rating:
      score: 21.5
      tier: easy
      revision: 2
      backward_moves: 0
      blocking_chain: 4
      cluster_size: 346
      minimal: 1
      moves: 8
      surprise: 1.351
    draw: 7000000

  - index: 8
    id: "ac6464a11d13c1af"
    game: rush-hour
    board:
      - "...BCC"
      - "...BDE"
      - "AAFGDE"
      - "..FGHH"
      - "...G.."
      - "...II."
    target: "A"
    exit: right
    status: solved
    solution: "I-3 F+1 G+1 B+1 C-4 B-1 D-1 E-1 A+4"
    min_moves: 9
    rating:
      score: 24.0
      tier: easy
      revision: 2
      backward_moves: 1
      blocking_chain: 8
      cluster_size: 952
      minimal: 1
      moves: 9
      surprise: 2.177
    draw: 8000000

  - index: 9
    id: "064bc19f60f0e138"
    game: rush-hour
    board:
      - "B.CCCD"
      - "BEEFFD"
      - "G.HAAD"
      - "G.H..."
      - "..IJJJ"
      - "..IKKK"
    target: "A"
    exit: right
    status: solved
    solution: "G+2 B+2 E-1 D+1 C+1 H-2 I-2 K-2 J-2 D+2 A+1"
    min_moves: 11
    rating:
      score: 28.1
      tier: easy
      revision: 2
      backward_moves: 0
      blocking_chain: 10
      cluster_size: 127
      minimal: 1
      moves: 11
      surprise: 1.558
    draw: 9000000

  - index: 10
    id: "968bbc11d67a5e73"
    game: rush-hour
    board:
      - ".BCCDD"
      - ".BEF.."
      - "AAEF.G"
      - ".HIIJG"
      - ".H..JK"
      - "LLMMMK"
    target: "A"
    exit: right
    status: solved
    solution: "J-2 G-1 I+2 E+2 F+2 A+2 B+1 C-2 D-2 J-1 G-1 A+2"
    min_moves: 12
    rating:
      score: 31.9
      tier: easy
      revision: 2
      backward_moves: 1
      blocking_chain: 7
      cluster_size: 101
      minimal: 1
      moves: 12
      surprise: 1.367
    draw: 10000000

  - index: 11
    id: "7a71ce005c0a8e8e"
    game: rush-hour
    board:
      - "..BCC."
      - "..BD.."
      - "AAED.."
      - "..EDFF"
      - "..EGGH"
      - ".IIJJH"
    target: "A"
    exit: right
    status: solved
    solution: "C+1 I-1 E+1 D-1 F-1 H-3 F+1 G+1 J+1 D+3 C-1 H-1 A+4"
    min_moves: 13
    rating:
      score: 35.3
      tier: easy
      revision: 2
      backward_moves: 1
      blocking_chain: 6
      cluster_size: 676
      minimal: 1
      moves: 13
      surprise: 1.604
    draw: 11000000

  - index: 12
    id: "9fe44201052448ba"
    game: rush-hour
    board:
      - "..BCDD"
      - "..BCEF"
      - "GAAHEF"
      - "G..HII"
      - "G.JH.."
      - "KKJLL."
    target: "A"
    exit: right
    status: solved
    solution: "L+1 J-1 K+1 G+1 A-1 B+1 H+1 C+1 D-4 B-1 C-1 E-1 F-1 A+4"
    min_moves: 14
    rating:
      score: 38.2
      tier: easy
      revision: 2
      backward_moves: 3
      blocking_chain: 8
      cluster_size: 581
      minimal: 1
      moves: 14
      surprise: 2.42
    draw: 12000000

  - index: 13
    id: "1a6f0ee151d713c2"
    game: rush-hour
    board:
      - "BCDDEE"
      - "BCFGHH"
      - "AAFGIJ"
      - ".KFGIJ"
      - ".K..LM"
      - ".KNNLM"
    target: "A"
    exit: right
    status: solved
    solution: "F+1 G+1 H-2 I-1 L-1 J-1 M-1 N+2 F+1 G+1 A+2 B+4 C+1 D-2 E-2 I-1 J-1 A+2"
    min_moves: 18
    rating:
      score: 42.0
      tier: medium
      revision: 2
      backward_moves: 0
      blocking_chain: 14
      cluster_size: 271
      minimal: 1
      moves: 18
      surprise: 1.233
    draw: 13000000

  - index: 14
    id: "80e57c06defa3602"
    game: rush-hour
    board:
      - "..BBBC"
      - "..DE.C"
      - "AADE.F"
      - "..GGGF"
      - "..H.II"
      - "..H..."
    target: "A"
    exit: right
    status: solved
    solution: "I-1 F+2 G+1 C+1 B+1 D-1 H-2 I-3 H+2 G-3 E+3 A+3 D+1 B-3 C-1 A+1"
    min_moves: 16
    rating:
      score: 43.4
      tier: medium
      revision: 2
      backward_moves: 2
      blocking_chain: 8
      cluster_size: 714
      minimal: 1
      moves: 16
      surprise: 2.49
    draw: 14000000

  - index: 15
    id: "45e005cd19cb5e76"
    game: rush-hour
    board:
      - "B.CDD."
      - "BEC.FG"
      - "BEAAFG"
      - "HIIJKK"
      - "H..J.L"
      - "MMMJ.L"
    target: "A"
    exit: right
    status: solved
    solution: "D+1 E-1 A-1 J-3 M+1 H+1 I-1 K-2 F+3 K+2 I+1 H-1 M-1 J+3 D-1 G-1 A+3"
    min_moves: 17
    rating:
      score: 48.1
      tier: medium
      revision: 2
      backward_moves: 2
      blocking_chain: 5
      cluster_size: 368
      minimal: 1
      moves: 17
      surprise: 2.746
    draw: 15000000

  - index: 16
    id: "b5eceb53b24249e3"
    game: rush-hour
    board:
      - "BCCDD."
      - "BE..F."
      - "GEAAF."
      - "GH.IJJ"
      - "GH.IK."
      - "LLMMK."
    target: "A"
    exit: right
    status: solved
    solution: "D+1 C+1 E-1 A-1 I-2 J-2 K-1 M+2 L+2 G+1 B+1 H+1 J-1 I+2 A+1 E+1 C-2 D-2 F-1 A+2"
    min_moves: 20
    rating:
      score: 51.8
      tier: medium
      revision: 2
      backward_moves: 2
      blocking_chain: 4
      cluster_size: 68
      minimal: 1
      moves: 20
      surprise: 1.604
    draw: 16000000

  - index: 17
    id: "5afa533775bb573a"
    game: rush-hour
    board:
      - "BCCDDD"
      - "BEEE.F"
      - ".AAG.F"
      - "..HG.I"
      - "..HJJI"
      - "..HKKK"
    target: "A"
    exit: right
    status: solved
    solution: "A-1 H-1 K-3 I+1 F+1 E+2 H-1 J-3 H+1 E-2 G+1 F-1 I-1 K+3 H+1 A+1 B+2 C-1 D-1 F-1 A+3"
    min_moves: 21
    rating:
      score: 54.2
      tier: medium
      revision: 2
      backward_moves: 2
      blocking_chain: 7
      cluster_size: 1381
      minimal: 1
      moves: 21
      surprise: 2.196
    draw: 17000000

  - index: 18
    id: "9e2fe4cebdf28562"
    game: rush-hour
    board:
      - "..BBBC"
      - "DDE..C"
      - "AAEF.G"
      - "..HF.G"
      - "I.HJJG"
      - "I.KKK."
    target: "A"
    exit: right
    status: solved
    solution: "K+1 H+1 E+1 D+3 E-1 H-1 K-2 G+1 C+1 B+1 E-1 A+1 I-4 A-1 H-1 J-3 H+1 F+1 A+3 E+1 B-2 C-1 A+1"
    min_moves: 23
    rating:
      score: 59.0
      tier: medium
      revision: 2
      backward_moves: 3
      blocking_chain: 6
      cluster_size: 888
      minimal: 1
      moves: 23
      surprise: 2.453
    draw: 18000000

  - index: 19
    id: "09d0164888b295b4"
    game: rush-hour
    board:
      - ".BBCDD"
      - "E..CFG"
      - "EAA.FG"
      - "EHIJJK"
      - "LHI..K"
      - "LMMNNN"
    target: "A"
    exit: right
    status: solved
    solution: "E-1 L-1 M-1 N-1 K+1 J+1 C+3 B+1 A+1 H-3 A-1 C-2 J-1 K-1 N+1 I+1 J-2 C+2 A+1 H+1 B-1 D-1 F+2 G-1 A+2"
    min_moves: 25
    rating:
      score: 61.8
      tier: hard
      revision: 2
      backward_moves: 2
      blocking_chain: 6
      cluster_size: 199
      minimal: 1
      moves: 25
      surprise: 2.091
    draw: 19000000

  - index: 20
    id: "053cde075e720571"
    game: rush-hour
    board:
      - "BBBC.D"
      - "EE.C.D"
      - "FAAC.G"
      - "FHHIIG"
      - "J.K.LL"
      - "J.KMMM"
    target: "A"
    exit: right
    status: solved
    solution: "L-1 E+1 F-1 H-1 K-1 M-2 G+2 I+1 C+1 D+1 B+3 F-1 A-1 K-1 L-2 C+1 E+2 K-2 H+1 J-1 M-1 C+1 A+3 K+1 B-2 D-1 A+1"
    min_moves: 27
    rating:
      score: 64.7
      tier: hard
      revision: 2
      backward_moves: 3
      blocking_chain: 11
      cluster_size: 410
      minimal: 1
      moves: 27
      surprise: 2.307
    draw: 20000000

  - index: 21
    id: "0882fcdec2b442fe"
    game: rush-hour
    board:
      - "BBCC.."
      - "D..EFF"
      - "DAAE.G"
      - "H..E.G"
      - "H.IJJK"
      - "..I..K"
    target: "A"
    exit: right
    status: solved
    solution: "C+1 B+1 H+1 D-1 A-1 I-2 J-2 E+2 F-3 E-2 G-2 K-2 J+3 I+2 E+2 A+3 D+2 F-1 B-1 I-4 A-2 E-2 J-3 E+2 K+2 A+3"
    min_moves: 26
    rating:
      score: 66.6
      tier: hard
      revision: 2
      backward_moves: 5
      blocking_chain: 7
      cluster_size: 2978
      minimal: 1
      moves: 26
      surprise: 2.881
    draw: 21000000

  - index: 22
    id: "57d726ff202e4f35"
    game: rush-hour
    board:
      - "BBB.CD"
      - "EFFGCD"
      - "EAAGC."
      - "H.IGJJ"
      - "H.IKKL"
      - ".MMM.L"
    target: "A"
    exit: right
    status: solved
    solution: "H+1 G-1 J-1 L-1 M+2 I+1 J-3 G+1 B+1 E-1 A-1 I-2 M-2 K-2 G+1 C+3 F+2 D+1 B+2 I-2 J+1 H-1 M-1 G+1 A+3 I+1 B-2 D-1 A+1"
    min_moves: 29
    rating:
      score: 70.9
      tier: hard
      revision: 2
      backward_moves: 3
      blocking_chain: 7
      cluster_size: 2384
      minimal: 1
      moves: 29
      surprise: 2.431
    draw: 22000000

  - index: 23
    id: "04251be02b7a02ba"
    game: rush-hour
    board:
      - "BBB..C"
      - "DDEFGC"
      - "AAEFGH"
      - "I.JJ.H"
      - "IKKLLH"
      - "MMMNN."
    target: "A"
    exit: right
    status: solved
    solution: "N+1 M+1 I+1 J-2 E+1 F+1 G+1 D+3 E-1 J+1 I-1 M-1 N-1 H+1 C+1 B+3 E-1 A+1 I-3 A-1 J-1 K-1 E+3 D-2 A+1 I+1 B-3 F-2 G-2 C-1 A+3"
    min_moves: 31
    rating:
      score: 74.5
      tier: hard
      revision: 2
      backward_moves: 2
      blocking_chain: 7
      cluster_size: 1297
      minimal: 1
      moves: 31
      surprise: 2.415
    draw: 23000000

  - index: 24
    id: "bd5818cf44af2962"
    game: rush-hour
    board:
      - "B.CDDD"
      - "B.C.EF"
      - "AAGHEF"
      - "..GHII"
      - ".JJH.K"
      - "LLL..K"
    target: "A"
    exit: right
    status: solved
    solution: "H-1 J+2 G+1 A+1 B+3 A-1 C+1 D-3 H-1 I-1 K-1 L+3 G+1 I-2 H+1 D+3 C-1 A+1 B-3 A-1 I-1 G-2 J-3 L-3 G+1 H+2 E+2 A+3 C+1 D-2 F-1 A+1"
    min_moves: 32
    rating:
      score: 76.9
      tier: hard
      revision: 2
      backward_moves: 4
      blocking_chain: 11
      cluster_size: 2741
      minimal: 1
      moves: 32
      surprise: 2.959
    draw: 24000000
