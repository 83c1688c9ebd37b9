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
    id: "8de17f824d26c232"
    game: rush-hour
    board:
      - ".....B"
      - ".....B"
      - "AA...B"
      - "....CC"
      - "......"
      - "......"
    target: "A"
    exit: right
    status: solved
    solution: "C-4 B+3 A+4"
    min_moves: 3
    rating:
      score: 5.9
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 3
      cluster_size: 72
      minimal: 1
      moves: 3
      surprise: 2.4
    draw: 2000000

  - index: 3
    id: "4846f0559a7fcf93"
    game: rush-hour
    board:
      - "...BB."
      - "......"
      - "AA..CD"
      - "....CD"
      - "....E."
      - "....E."
    target: "A"
    exit: right
    status: solved
    solution: "B-3 C-2 D+2 A+4"
    min_moves: 4
    rating:
      score: 8.1
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 5
      cluster_size: 399
      minimal: 1
      moves: 4
      surprise: 1.828
    draw: 3000000

  - index: 4
    id: "33d466120050d154"
    game: rush-hour
    board:
      - ".....B"
      - ".....B"
      - ".AA..C"
      - "D....C"
      - "DEEFFF"
      - "D....."
    target: "A"
    exit: right
    status: solved
    solution: "D-3 E-1 F-1 C+1 A+3"
    min_moves: 5
    rating:
      score: 13.2
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 5
      cluster_size: 59
      minimal: 1
      moves: 5
      surprise: 2.926
    draw: 4000000

  - index: 5
    id: "0b8100a955fb5017"
    game: rush-hour
    board:
      - "..BCCC"
      - "..B.DE"
      - "..AADE"
      - "......"
      - ".....F"
      - ".....F"
    target: "A"
    exit: right
    status: solved
    solution: "A-2 B+4 C-3 D+3 E-1 A+4"
    min_moves: 6
    rating:
      score: 15.0
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 4
      cluster_size: 1090
      minimal: 1
      moves: 6
      surprise: 0.916
    draw: 5000000

  - index: 6
    id: "3ff46cc5bc254c72"
    game: rush-hour
    board:
      - "...BCC"
      - "DDDB.."
      - "AAEB.."
      - "..E..F"
      - "..EGGF"
      - "......"
    target: "A"
    exit: right
    status: solved
    solution: "E+1 B+1 C-4 F-3 G+1 B+2 A+4"
    min_moves: 7
    rating:
      score: 19.3
      tier: beginner
      revision: 2
      backward_moves: 0
      blocking_chain: 4
      cluster_size: 699
      minimal: 1
      moves: 7
      surprise: 2.079
    draw: 6000000

  - index: 7
    id: "85f8fb6030f54f38"
    game: rush-hour
    board:
      - ".BBB.C"
      - "..D..C"
      - "AAD..."
      - ".....E"
      - "..F..E"
      - "..F..E"
    target: "A"
    exit: right
    status: solved
    solution: "C+1 B+2 D-1 A+3 D+2 B-3 C-1 A+1"
    min_moves: 8
    rating:
      score: 23.1
      tier: easy
      revision: 2
      backward_moves: 1
      blocking_chain: 3
      cluster_size: 79
      minimal: 1
      moves: 8
      surprise: 1.791
    draw: 7000000

  - index: 8
    id: "b4d2d1cf50bccc3a"
    game: rush-hour
    board:
      - "..BCCC"
      - "D.BE.F"
      - "DAAE.F"
      - "GG.H.."
      - "...H.."
      - "...H.."
    target: "A"
    exit: right
    status: solved
    solution: "G+1 D+3 G-1 A-1 B+4 C-3 E-1 F+3 A+4"
    min_moves: 9
    rating:
      score: 26.2
      tier: easy
      revision: 2
      backward_moves: 1
      blocking_chain: 4
      cluster_size: 1098
      minimal: 1
      moves: 9
      surprise: 1.966
    draw: 8000000

  - index: 9
    id: "027683feb35e66a3"
    game: rush-hour
    board:
      - ".B.CCC"
      - "DB.EF."
      - "DAAEFG"
      - "D..E.G"
      - "HIIJJ."
      - "H..KKK"
    target: "A"
    exit: right
    status: solved
    solution: "J+1 D-1 H-1 K-3 E+2 A+1 B+1 C-2 F-1 G-2 A+2"
    min_moves: 11
    rating:
      score: 28.7
      tier: easy
      revision: 2
      backward_moves: 0
      blocking_chain: 10
      cluster_size: 682
      minimal: 1
      moves: 11
      surprise: 1.865
    draw: 9000000

  - index: 10
    id: "1f9f479bd736bd44"
    game: rush-hour
    board:
      - "B.CDDD"
      - "B.CE.F"
      - "AACE.F"
      - "...GGG"
      - "....H."
      - "III.H."
    target: "A"
    exit: right
    status: solved
    solution: "G-3 H-3 G+3 I+3 C+3 A+1 B+1 D-3 E-1 H-1 F-1 A+3"
    min_moves: 12
    rating:
      score: 32.6
      tier: easy
      revision: 2
      backward_moves: 1
      blocking_chain: 9
      cluster_size: 1370
      minimal: 1
      moves: 12
      surprise: 2.17
    draw: 10000000

  - index: 11
    id: "f9495f80f4bbf8c9"
    game: rush-hour
    board:
      - "BBCCCD"
      - "...EFD"
      - "AAGEF."
      - "..GHHH"
      - "..G..I"
      - "...JJI"
    target: "A"
    exit: right
    status: solved
    solution: "J-3 D+1 C+1 G-2 H-3 E+3 F+3 H+3 G+3 C-1 D-1 A+4"
    min_moves: 12
    rating:
      score: 36.2
      tier: easy
      revision: 2
      backward_moves: 1
      blocking_chain: 5
      cluster_size: 509
      minimal: 1
      moves: 12
      surprise: 3.03
    draw: 11000000

  - index: 12
    id: "1c9b842e2e214f66"
    game: rush-hour
    board:
      - "....B."
      - ".CDDBE"
      - ".CAABE"
      - "FFG..E"
      - ".HGII."
      - ".HJJKK"
    target: "A"
    exit: right
    status: solved
    solution: "C-1 A-2 G-1 I-1 B+2 D+1 G-2 F+2 H-1 J-2 K-2 B+1 E+2 A+4"
    min_moves: 14
    rating:
      score: 39.7
      tier: easy
      revision: 2
      backward_moves: 2
      blocking_chain: 9
      cluster_size: 495
      minimal: 1
      moves: 14
      surprise: 3.357
    draw: 12000000

  - index: 13
    id: "be3ca83997442b41"
    game: rush-hour
    board:
      - ".BCDDD"
      - ".BC.EF"
      - "AAC.EF"
      - "....GG"
      - ".HHH.I"
      - ".....I"
    target: "A"
    exit: right
    status: solved
    solution: "G-4 C+1 D-1 F-1 I-2 H+2 C+2 A+2 B+1 D-2 E-1 A+1 C-2 H-3 I+2 A+1"
    min_moves: 16
    rating:
      score: 41.0
      tier: medium
      revision: 2
      backward_moves: 1
      blocking_chain: 8
      cluster_size: 833
      minimal: 1
      moves: 16
      surprise: 1.652
    draw: 13000000

  - index: 14
    id: "4067a430f1487738"
    game: rush-hour
    board:
      - "BB.C.D"
      - "E..C.D"
      - "EAAC.."
      - "E.FGGG"
      - "H.F.IJ"
      - "HKK.IJ"
    target: "A"
    exit: right
    status: solved
    solution: "B+1 E-1 H-1 K-1 F+1 G-2 I-4 G+2 F-1 K+3 H+1 F+1 G-3 J-1 K+1 C+3 A+3"
    min_moves: 17
    rating:
      score: 44.3
      tier: medium
      revision: 2
      backward_moves: 0
      blocking_chain: 8
      cluster_size: 1063
      minimal: 1
      moves: 17
      surprise: 1.929
    draw: 14000001

  - index: 15
    id: "496249a6dc09f73c"
    game: rush-hour
    board:
      - "BCCDDD"
      - "B..EFF"
      - "GAAE.H"
      - "G.IJJH"
      - "KKI.LL"
      - "MMM..."
    target: "A"
    exit: right
    status: solved
    solution: "M+3 I+1 J-2 E+1 F-3 E-1 H-1 J+3 E+2 A+2 I-2 K+1 G+1 B+1 C-1 D-1 H-1 A+1"
    min_moves: 18
    rating:
      score: 47.0
      tier: medium
      revision: 2
      backward_moves: 0
      blocking_chain: 10
      cluster_size: 2008
      minimal: 1
      moves: 18
      surprise: 2.375
    draw: 15000000

  - index: 16
    id: "47f74ad9282bd9b4"
    game: rush-hour
    board:
      - "BBCDDD"
      - "E.CFFF"
      - "EAA..G"
      - "HIIJ.G"
      - "HKKJLL"
      - "H.MMM."
    target: "A"
    exit: right
    status: solved
    solution: "A+2 C+1 B+1 E-1 H-1 M-2 J+1 I+2 C+1 F-2 G-1 I+1 J-1 M+1 H+1 E+1 B-1 D-1 G-1 A+1"
    min_moves: 20
    rating:
      score: 51.9
      tier: medium
      revision: 2
      backward_moves: 0
      blocking_chain: 4
      cluster_size: 111
      minimal: 1
      moves: 20
      surprise: 1.64
    draw: 16000000

  - index: 17
    id: "45d84293d6b5b586"
    game: rush-hour
    board:
      - ".BBBCC"
      - "D..EF."
      - "DAAEFG"
      - "H.IJJG"
      - "H.IK.G"
      - "LLLKMM"
    target: "A"
    exit: right
    status: solved
    solution: "D-1 A-1 I-2 J-2 K-1 L+1 H+1 J-1 I+2 A+1 D+1 B-1 E-1 F+2 A+2 I-2 J+1 H-1 L-1 M-1 G+1 A+1"
    min_moves: 22
    rating:
      score: 53.8
      tier: medium
      revision: 2
      backward_moves: 2
      blocking_chain: 10
      cluster_size: 164
      minimal: 1
      moves: 22
      surprise: 1.763
    draw: 17000000

  - index: 18
    id: "26d7a0935e078c36"
    game: rush-hour
    board:
      - "..BCCC"
      - "D.BEFG"
      - "DAAEFG"
      - "HIJJKK"
      - "HILLLM"
      - "NNN..M"
    target: "A"
    exit: right
    status: solved
    solution: "N+2 D-1 A-1 H+1 I+1 J-2 K-1 B+1 C-2 F-1 G-1 M-2 L+1 B+2 A+1 D+1 C-1 E-1 A+2 B-2 L-1 M+1 A+1"
    min_moves: 23
    rating:
      score: 57.1
      tier: medium
      revision: 2
      backward_moves: 3
      blocking_chain: 6
      cluster_size: 1711
      minimal: 1
      moves: 23
      surprise: 1.789
    draw: 18000000

  - index: 19
    id: "e41fbb79a6c775cb"
    game: rush-hour
    board:
      - "...BB."
      - "..CDEE"
      - "AACD.."
      - "F.CGGH"
      - "FIII.H"
      - "JJKKKH"
    target: "A"
    exit: right
    status: solved
    solution: "B-3 C-1 G-2 D+1 E-1 H-3 I+2 K+1 J+1 F+1 G-1 C+2 E-3 C-2 D-2 G+3 F-1 J-1 C+3 A+3 C-3 I-2 K-1 H+3 A+1"
    min_moves: 25
    rating:
      score: 60.8
      tier: hard
      revision: 2
      backward_moves: 1
      blocking_chain: 8
      cluster_size: 3310
      minimal: 1
      moves: 25
      surprise: 2.069
    draw: 19000000

  - index: 20
    id: "895426ccf7320f72"
    game: rush-hour
    board:
      - "BBC..D"
      - "..CEED"
      - "AAF..G"
      - "HIFJ.G"
      - "HI.JKK"
      - "HLLLMM"
    target: "A"
    exit: right
    status: solved
    solution: "F+1 C+1 B+3 C-1 A+1 H-3 L-1 M-1 J-1 K-1 G+2 D+2 B+1 E+1 J-2 A+2 I-3 F-1 K-3 F+1 A-2 J+3 B-1 E-1 D-2 A+3"
    min_moves: 26
    rating:
      score: 65.9
      tier: hard
      revision: 2
      backward_moves: 4
      blocking_chain: 8
      cluster_size: 2934
      minimal: 1
      moves: 26
      surprise: 2.837
    draw: 20000001

  - index: 21
    id: "cd8f13e30100147e"
    game: rush-hour
    board:
      - "BBCCCD"
      - "...EED"
      - "FAAGHI"
      - "FJJGHI"
      - "F.KLLL"
      - "..KMMM"
    target: "A"
    exit: right
    status: solved
    solution: "E-3 F+1 A-1 G-1 H-1 J+2 K-3 M-2 L-2 J-2 H+3 I+2 J+3 K+1 G+1 E+3 D+1 C+1 K-2 A+1 F-2 L-1 G+1 A+2 K+2 C-1 D-1 A+1"
    min_moves: 28
    rating:
      score: 66.8
      tier: hard
      revision: 2
      backward_moves: 3
      blocking_chain: 8
      cluster_size: 2685
      minimal: 1
      moves: 28
      surprise: 1.997
    draw: 21000000

  - index: 22
    id: "54245729da1242f7"
    game: rush-hour
    board:
      - "BBBCDD"
      - "E..CFF"
      - "EAAC.G"
      - "HIIJJG"
      - "H.K.LL"
      - "..K.MM"
    target: "A"
    exit: right
    status: solved
    solution: "M-1 L-1 H+1 I-1 G+2 J+1 C+1 B+1 E-1 A-1 K-2 M-2 L-2 C+2 F-3 C-2 L+2 K+1 A+1 E+1 B-1 C-1 J-1 G-3 L+1 J+1 C+3 D-1 G-1 A+3"
    min_moves: 30
    rating:
      score: 72.3
      tier: hard
      revision: 2
      backward_moves: 3
      blocking_chain: 6
      cluster_size: 1475
      minimal: 1
      moves: 30
      surprise: 2.226
    draw: 22000001

  - index: 23
    id: "62d4b15543d2731a"
    game: rush-hour
    board:
      - "BCCDEF"
      - "B.GDEF"
      - "AAGDH."
      - ".IIIH."
      - "JJJ..K"
      - "LLLMMK"
    target: "A"
    exit: right
    status: solved
    solution: "I-1 J+1 D+1 H+1 E+1 F+1 C+3 G-1 A+1 D-1 I+1 K-1 M+1 L+1 B+4 A-1 I-1 G+1 D+1 C-4 G-1 A+1 D-1 I+1 B-3 I-1 J-1 L-1 D+3 E-1 F-1 A+3"
    min_moves: 32
    rating:
      score: 73.1
      tier: hard
      revision: 2
      backward_moves: 4
      blocking_chain: 9
      cluster_size: 1770
      minimal: 1
      moves: 32
      surprise: 1.783
    draw: 23000000

  - index: 24
    id: "95fbc51b54f86fd1"
    game: rush-hour
    board:
      - "..BBCD"
      - "...ECD"
      - "AAFE.D"
      - "..FGGG"
      - "H.FIJJ"
      - "HKKILL"
    target: "A"
    exit: right
    status: solved
    solution: "H-1 K-1 F+1 A+1 H-3 A-1 C+1 B+1 F-3 G-3 D+1 B+1 E-1 I-2 J-4 I+2 E+1 B-1 D-1 G+3 F+3 B-2 E-1 C-1 A+3 H+1 B-1 F-3 G-3 I-1 L-2 D+3 A+1"
    min_moves: 33
    rating:
      score: 77.5
      tier: hard
      revision: 2
      backward_moves: 5
      blocking_chain: 11
      cluster_size: 2297
      minimal: 1
      moves: 33
      surprise: 2.68
    draw: 24000000
