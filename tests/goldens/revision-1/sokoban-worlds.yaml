format: 1
recipe:
  game: sokoban
  seed: "golden worlds"
  revision: 1
  size: "8x8"
  curve: "beginner..medium"
  worlds:
    - name: "Porch"
      count: 2
    - name: "Cellar"
      count: 2
      boxes: 2
      difficulty: easy
    - count: 2
      size: "10x9"
levels:
  - index: 1
    id: "e3a9bc12c23f45d7"
    game: sokoban
    world: "Porch"
    board:
      - "########"
      - "########"
      - "########"
      - "##-$-.##"
      - "##@#####"
      - "########"
      - "########"
      - "########"
    status: solved
    solution: "uRR"
    min_moves: 3
    min_pushes: 2
    rating:
      score: 1.1
      tier: beginner
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 2
      luck: 0.0
      moves: 3
      traps: 0
    draw: 1000000

  - index: 2
    id: "288ba6369597d9fd"
    game: sokoban
    world: "Porch"
    board:
      - "########"
      - "########"
      - "####--##"
      - "###-$-##"
      - "###$--##"
      - "#..@-###"
      - "########"
      - "########"
    status: solved
    solution: "ruruulDlDurrdLdLLrruulDrdL"
    min_moves: 26
    min_pushes: 7
    rating:
      score: 19.2
      tier: beginner
      box_changes: 5
      dead_ends: 0.0
      detours: 0
      distance: 7
      luck: 0.0
      moves: 26
      traps: 0
    draw: 2000000

  - index: 3
    id: "d167d6c107d3c4da"
    game: sokoban
    world: "Cellar"
    board:
      - "########"
      - "####--##"
      - "##-$$-##"
      - "#---@-.#"
      - "#---####"
      - "#.-#####"
      - "########"
      - "########"
    status: solved
    solution: "ruulDrdLLdlluRuRRurDldRlLulDrdLulD"
    min_moves: 34
    min_pushes: 12
    rating:
      score: 20.7
      tier: easy
      box_changes: 3
      dead_ends: 0.121
      detours: 1
      distance: 10
      luck: 0.415
      moves: 34
      traps: 1
    draw: 1000000

  - index: 4
    id: "916cf7708a6a121a"
    game: sokoban
    world: "Cellar"
    board:
      - "########"
      - "########"
      - "#--.@-.#"
      - "#-$$--##"
      - "##--####"
      - "##--####"
      - "########"
      - "########"
    status: solved
    solution: "llDRddlUUluRRRRdLullddrU"
    min_moves: 24
    min_pushes: 10
    rating:
      score: 20.0
      tier: easy
      box_changes: 4
      dead_ends: 0.056
      detours: 2
      distance: 6
      luck: 0.585
      moves: 24
      traps: 1
    draw: 2000000

  - index: 5
    id: "c2f4545bb28e1e6f"
    game: sokoban
    world: "World 3"
    board:
      - "##########"
      - "##########"
      - "###-.-####"
      - "##-$-$-###"
      - "##-.-$@###"
      - "###--#.###"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "uLullDRdRldlUluRurrDrDLLU"
    min_moves: 25
    min_pushes: 11
    rating:
      score: 38.2
      tier: easy
      box_changes: 9
      dead_ends: 0.415
      detours: 3
      distance: 5
      luck: 6.136
      moves: 25
      traps: 12
    draw: 1000000

  - index: 6
    id: "1751a896a0d984df"
    game: sokoban
    world: "World 3"
    board:
      - "##########"
      - "##.$--####"
      - "##@-.$####"
      - "##.#$--###"
      - "###-$--###"
      - "###---.###"
      - "####--####"
      - "##########"
      - "##########"
    status: solved
    solution: "rrurDllluRdrrDrddlUdlluRUddrruuLuLLulDrrrdDldRluUruuLL"
    min_moves: 54
    min_pushes: 15
    rating:
      score: 56.7
      tier: medium
      box_changes: 10
      dead_ends: 0.789
      detours: 2
      distance: 11
      luck: 8.714
      moves: 54
      traps: 18
    draw: 2000001
