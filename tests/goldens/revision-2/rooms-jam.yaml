format: 1
recipe:
  game: rush-hour
  seed: 3
  revision: 2
  count: 2
  room:
    - "..B..."
    - "..B..."
    - "AA...."
    - "......"
    - ".CC..."
    - "....x."
levels:
  - index: 1
    id: "538ef52653ddebfe"
    game: rush-hour
    board:
      - "..BDD."
      - "..BEE."
      - "AAFG.."
      - "H.FGII"
      - "HCCG.J"
      - "HKK.xJ"
    target: "A"
    exit: right
    status: solved
    solution: "D+1 E+1 G-2 I-1 J-2 C+3 F+1 A+1 H-3 K-1 F+1 I-3 G+3 D-1 E-1 J-2 A+3"
    min_moves: 17
    rating:
      score: 46.7
      tier: medium
      revision: 2
      backward_moves: 1
      blocking_chain: 7
      cluster_size: 879
      minimal: 1
      moves: 17
      surprise: 2.603
    draw: 1000000

  - index: 2
    id: "e5efed898b9495c1"
    game: rush-hour
    board:
      - "..BDDE"
      - "..BFFE"
      - "AAGH.."
      - "I.GHJ."
      - "ICCKJ."
      - "I..Kx."
    target: "A"
    exit: right
    status: solved
    solution: "J-1 E+2 D+1 F+1 H-2 K-2 C+3 G+2 B+2 K+2 H+2 D-4 F-4 B-2 H-2 J-2 E-2 A+4"
    min_moves: 18
    rating:
      score: 50.3
      tier: medium
      revision: 2
      backward_moves: 5
      blocking_chain: 9
      cluster_size: 3175
      minimal: 1
      moves: 18
      surprise: 3.384
    draw: 2000000
