format: 1
recipe:
  game: sokoban
  seed: 2
  revision: 3
  count: 2
  strategy: random
  size: "8x8"
  boxes: 3
  min_pushes: 8
levels:
  - index: 1
    id: "de3d904c5de768da"
    game: sokoban
    board:
      - "########"
      - "#-.#####"
      - "#--.-###"
      - "#---$-##"
      - "#.----##"
      - "#--$-$-#"
      - "#----@-#"
      - "########"
    status: solved
    solution: "ruLdlUruLLLddrUUUdrruLLdlUU"
    min_moves: 27
    min_pushes: 12
    rating:
      score: 15.8
      tier: beginner
      revision: 2
      box_changes: 3
      dead_ends: 0.034
      detours: 0
      distance: 12
      luck: 0.585
      moves: 27
      traps: 1
    draw: 1000000

  - index: 2
    id: "3f06f6582b38e964"
    game: sokoban
    board:
      - "########"
      - "#-$--.##"
      - "#--#-###"
      - "##--$-##"
      - "#-@$--##"
      - "#----.##"
      - "###.-###"
      - "########"
    status: solved
    solution: "uuluRRRdDDulDDR"
    min_moves: 15
    min_pushes: 8
    rating:
      score: 13.9
      tier: beginner
      revision: 2
      box_changes: 4
      dead_ends: 0.399
      detours: 0
      distance: 8
      luck: 0.0
      moves: 15
      traps: 0
    draw: 2000000
