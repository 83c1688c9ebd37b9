format: 1
levels:
  - index: 1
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
