format: 2
recipe:
  game: klotski
  seed: 1
  revision: 3
  count: 3
  size: "4x4"
  min_moves: 20
levels:
  - index: 1
    id: "e4781adb387a7e6b"
    game: klotski
    board:
      - "AABB"
      - "AACD"
      - "E.CF"
      - "GH.F"
    target: "A"
    goal: [2, 1]
    status: solved
    solution: "H:r E:rd A:d B:ll D:u F:u H:r C:d D:ld B:rr A:u E:ul C:l H:l F:d D:r H:uu C:r E:rd A:d B:ll D:ul F:uu C:r H:dd A:r G:uu E:lu H:ll A:d"
    min_moves: 30
    rating:
      score: 42.8
      tier: medium
      revision: 2
      moves: 30
      positions: 254
    draw: 1000000

  - index: 2
    id: "0060aa575fc9ca61"
    game: klotski
    board:
      - "AABC"
      - "AA.C"
      - "DEFF"
      - "GH.I"
    target: "A"
    goal: [2, 1]
    status: solved
    solution: "H:r E:d F:l I:u H:r E:r G:r D:d F:l I:lu F:rr G:ul E:lu H:ll F:d E:rr G:rr A:d B:ll I:ul C:l E:uu G:ru F:u H:rr D:rr A:d I:dl C:l G:lu F:u D:ur A:r"
    min_moves: 33
    rating:
      score: 53.6
      tier: medium
      revision: 2
      moves: 33
      positions: 2182
    draw: 2000000

  - index: 3
    id: "827334af87c27a41"
    game: klotski
    board:
      - "BCAA"
      - "BDAA"
      - "EFFG"
      - "..F."
    target: "A"
    goal: [2, 1]
    status: solved
    solution: "E:dr B:dd C:l D:l A:l G:uu F:r E:r B:r D:dd C:dd A:l F:u E:r B:r C:rd A:d G:lll F:ul E:uuu B:ru C:ru D:rrr A:d G:d F:l C:u A:r"
    min_moves: 28
    rating:
      score: 40.6
      tier: medium
      revision: 2
      moves: 28
      positions: 219
    draw: 3000000
