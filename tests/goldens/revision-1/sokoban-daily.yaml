format: 1
recipe:
  game: sokoban
  seed: "2027-03-01"
  revision: 1
  count: 4
levels:
  - index: 1
    id: "2957f47f827ee14f"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##.-.$+-##"
      - "####-$$-##"
      - "#####$-###"
      - "###----###"
      - "###--.-###"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "DuLLLrdRDDrdLuuuurrdLDlUruLddddrUUUlddlldR"
    min_moves: 42
    min_pushes: 16
    rating:
      score: 47.4
      tier: medium
      box_changes: 9
      dead_ends: 0.595
      detours: 4
      distance: 8
      luck: 6.737
      moves: 42
      traps: 10
    draw: 1000000

  - index: 2
    id: "71a99adeda3a017c"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "######.@##"
      - "####--$-##"
      - "##-.$-$-##"
      - "##.--$####"
      - "##--.-####"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "ddLUllDRllddrrULuurDurrdLLLddrUluurrdLulDDL"
    min_moves: 43
    min_pushes: 15
    rating:
      score: 45.6
      tier: medium
      box_changes: 10
      dead_ends: 0.575
      detours: 2
      distance: 11
      luck: 8.333
      moves: 43
      traps: 16
    draw: 2000000

  - index: 3
    id: "02855d60af76ceb7"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##-@#.####"
      - "##-$..-###"
      - "##--$.-###"
      - "####$$-###"
      - "####---###"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "lddrRurrdddllUUlluurDRdddrruuLUlDulldRRurrdddllUUluRdddrruLdlUU"
    min_moves: 63
    min_pushes: 16
    rating:
      score: 56.9
      tier: medium
      box_changes: 10
      dead_ends: 0.593
      detours: 4
      distance: 8
      luck: 10.34
      moves: 63
      traps: 15
    draw: 3000000

  - index: 4
    id: "3a6b58b9eefb971f"
    game: sokoban
    board:
      - "##########"
      - "#####-.###"
      - "####---###"
      - "###-.$-###"
      - "###.$-####"
      - "####--####"
      - "###.$$####"
      - "####-@####"
      - "##########"
      - "##########"
    status: solved
    solution: "ULuUrUruulDlDurrdLdLruulDrdDlddrUUUUluRdrUdlddlU"
    min_moves: 48
    min_pushes: 17
    rating:
      score: 46.4
      tier: medium
      box_changes: 10
      dead_ends: 0.434
      detours: 4
      distance: 9
      luck: 7.17
      moves: 48
      traps: 9
    draw: 4000000
