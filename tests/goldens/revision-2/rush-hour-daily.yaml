format: 1
recipe:
  game: rush-hour
  seed: "2027-03-01"
  revision: 2
  count: 4
levels:
  - index: 1
    id: "cb5c163e51e02b91"
    game: rush-hour
    board:
      - ".BCCCD"
      - "EB.FFD"
      - "EBAAGH"
      - "IIJJGH"
      - "KLLMMM"
      - "KNNNOO"
    target: "A"
    exit: right
    status: solved
    solution: "F-1 E-1 G-1 J+1 I+1 K-2 L-1 M-1 N-1 O-1 H+2 J+1 I+1 B+1 C-1 G-1 A+2"
    min_moves: 17
    rating:
      score: 42.2
      tier: medium
      revision: 2
      backward_moves: 0
      blocking_chain: 8
      cluster_size: 56
      minimal: 1
      moves: 17
      surprise: 1.153
    draw: 1000000

  - index: 2
    id: "bfedd3a0b8b64298"
    game: rush-hour
    board:
      - "BCCC.D"
      - "B.EF.D"
      - "AAEF.."
      - "G.EHII"
      - "G..HJ."
      - "G.KKJ."
    target: "A"
    exit: right
    status: solved
    solution: "K-1 H+1 I-1 D+4 C+2 E-1 I-2 J-3 I+3 H-1 K+2 E+3 A+1 B+1 C-3 F-1 J-1 A+3"
    min_moves: 18
    rating:
      score: 47.5
      tier: medium
      revision: 2
      backward_moves: 1
      blocking_chain: 7
      cluster_size: 1053
      minimal: 1
      moves: 18
      surprise: 2.052
    draw: 2000000

  - index: 3
    id: "7372545dc6265aff"
    game: rush-hour
    board:
      - ".BBBCD"
      - "EEFFCD"
      - "AAGHC."
      - ".IGHJJ"
      - "KI...."
      - "KILLMM"
    target: "A"
    exit: right
    status: solved
    solution: "K-1 G+1 H+1 A+2 I-1 L-2 G+1 H+1 J-2 C+2 B+1 D+3 F+2 E+2 K-3 I-2 J-2 G-1 H-1 M-2 C+1 A+2"
    min_moves: 22
    rating:
      score: 54.5
      tier: medium
      revision: 2
      backward_moves: 0
      blocking_chain: 9
      cluster_size: 740
      minimal: 1
      moves: 22
      surprise: 1.874
    draw: 3000000

  - index: 4
    id: "0906fd94b57efc92"
    game: rush-hour
    board:
      - ".BCCDE"
      - ".B.FDE"
      - "AAGFHE"
      - "..GIH."
      - "..JIH."
      - "..JI.."
    target: "A"
    exit: right
    status: solved
    solution: "H+1 D+1 E+3 C+2 G-2 F-1 A+2 B+4 A-2 G+2 F+1 C-4 G-2 F-1 D-1 A+4"
    min_moves: 16
    rating:
      score: 42.4
      tier: medium
      revision: 2
      backward_moves: 4
      blocking_chain: 9
      cluster_size: 1605
      minimal: 1
      moves: 16
      surprise: 2.338
    draw: 4000000
