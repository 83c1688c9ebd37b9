format: 1
recipe:
  game: sokoban
  seed: 6
  revision: 2
  count: 4
  style: "symmetric"
  boxes: 2
  max_boxes: 4
levels:
  - index: 1
    id: "192a026b922642fd"
    game: sokoban
    board:
      - "-########-"
      - "##--##--##"
      - "#---##---#"
      - "#-$$..$$-#"
      - "##@-..--##"
      - "#--####--#"
      - "#--#--#--#"
      - "#--#--#--#"
      - "####--####"
    status: solved
    solution: "URdrrrrULrruLulDDrdLLLLulluRurDDlDDlddrUUURRluulldRurDldR"
    min_moves: 57
    min_pushes: 22
    rating:
      score: 50.9
      tier: medium
      revision: 2
      box_changes: 9
      dead_ends: 0.598
      detours: 7
      distance: 8
      luck: 3.263
      moves: 57
      traps: 10
    draw: 1000000

  - index: 2
    id: "8e8271ac0e646449"
    game: sokoban
    board:
      - "##########"
      - "#---##-@-#"
      - "#-#-##-#-#"
      - "#-$.--.$-#"
      - "#---##---#"
      - "##########"
    status: solved
    solution: "rddLdlUllldlluRRRRRdrruLLLLrrrruullD"
    min_moves: 36
    min_pushes: 12
    rating:
      score: 39.6
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.238
      detours: 5
      distance: 2
      luck: 1.0
      moves: 36
      traps: 1
    draw: 2000000

  - index: 3
    id: "d0bb26367403dd8f"
    game: sokoban
    board:
      - "######--"
      - "#----#--"
      - "#-..$###"
      - "#-#--$@#"
      - "#-#--$-#"
      - "#-..$###"
      - "#----#--"
      - "######--"
    status: solved
    solution: "LLdlUddlluuururrDLddrUrrdLLulDuuurDDrdLuluullddddrdrrULUUrrdLulD"
    min_moves: 64
    min_pushes: 16
    rating:
      score: 41.6
      tier: medium
      revision: 2
      box_changes: 10
      dead_ends: 0.184
      detours: 2
      distance: 14
      luck: 3.322
      moves: 64
      traps: 7
    draw: 3000000

  - index: 4
    id: "a62e8ae4a1754788"
    game: sokoban
    board:
      - "#########"
      - "#---#---#"
      - "#---#---#"
      - "##-$---##"
      - "-#-$@--#-"
      - "-##-.-##-"
      - "--##.##--"
      - "---###---"
    status: solved
    solution: "uLrddlUlURuulldRurDDldRuRDDruruulDrdLulD"
    min_moves: 40
    min_pushes: 14
    rating:
      score: 35.9
      tier: easy
      revision: 2
      box_changes: 8
      dead_ends: 0.04
      detours: 3
      distance: 6
      luck: 1.585
      moves: 40
      traps: 2
    draw: 4000000
