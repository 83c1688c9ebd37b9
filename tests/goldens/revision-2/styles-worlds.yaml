format: 1
recipe:
  game: sokoban
  seed: "golden styles"
  revision: 2
  style: "crafted"
  size: "8x8"
  worlds:
    - name: "Porch"
      count: 2
      curve: "beginner..easy"
    - name: "Temple"
      count: 2
      style: "symmetric"
      size: "10x10"
      min_pushes: 17
    - count: 2
      style: "compact"
      boxes: 3
levels:
  - index: 1
    id: "9d68a8d15e4f4735"
    game: sokoban
    world: "Porch"
    board:
      - "######"
      - "#-.--#"
      - "#--$-#"
      - "###@-#"
      - "--####"
    status: solved
    solution: "UruL"
    min_moves: 4
    min_pushes: 2
    rating:
      score: 1.5
      tier: beginner
      revision: 2
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 2
      luck: 0.0
      moves: 4
      traps: 0
    draw: 1000000

  - index: 2
    id: "1fcde529d66df069"
    game: sokoban
    world: "Porch"
    board:
      - "--####--"
      - "-##@-###"
      - "-#-$$$-#"
      - "-#--.-.#"
      - "####-.-#"
      - "#-----##"
      - "#----##-"
      - "######--"
    status: solved
    solution: "DldRRluurDDDrdLurruuLDlluurDldRRldddlluRdrUU"
    min_moves: 44
    min_pushes: 15
    rating:
      score: 38.0
      tier: easy
      revision: 2
      box_changes: 6
      dead_ends: 0.312
      detours: 3
      distance: 9
      luck: 3.737
      moves: 44
      traps: 6
    draw: 2000000

  - index: 3
    id: "a2ef2e332211eb29"
    game: sokoban
    world: "Temple"
    board:
      - "-#######-"
      - "##--.--##"
      - "#---.-$-#"
      - "#-$#.#@-#"
      - "##--.-$##"
      - "-#$----#-"
      - "-#-----#-"
      - "-#######-"
    status: solved
    solution: "ruLLulDDDllUluRRlddrruUddrdrUUruLLuLDrrddddllUdllUUUluRRluR"
    min_moves: 59
    min_pushes: 20
    rating:
      score: 33.3
      tier: easy
      revision: 2
      box_changes: 8
      dead_ends: 0.294
      detours: 2
      distance: 18
      luck: 0.515
      moves: 59
      traps: 2
    draw: 1000000

  - index: 4
    id: "059a0f7d38736ab6"
    game: sokoban
    world: "Temple"
    board:
      - "--#####--"
      - "--#---#--"
      - "###$--###"
      - "#-$.-*@-#"
      - "#--#$#--#"
      - "#--.-.--#"
      - "###---###"
      - "--#---#--"
      - "--#####--"
    status: solved
    solution: "ddllUURuulDDDDrdLrurruuLLulDDDllluuRRRuulDrdddrddllURdrU"
    min_moves: 56
    min_pushes: 18
    rating:
      score: 46.7
      tier: medium
      revision: 2
      box_changes: 8
      dead_ends: 0.294
      detours: 6
      distance: 8
      luck: 6.544
      moves: 56
      traps: 15
    draw: 2000000

  - index: 5
    id: "e9404f3e12612002"
    game: sokoban
    world: "World 3"
    board:
      - "########"
      - "##----##"
      - "##--#-@#"
      - "#-..$.##"
      - "#-$$-###"
      - "#--#####"
      - "########"
      - "########"
    status: solved
    solution: "lullddllddrUUruurrddLdLUllddrUluRdrruruulllDDRRlluurDldlddrU"
    min_moves: 60
    min_pushes: 13
    rating:
      score: 55.4
      tier: medium
      revision: 2
      box_changes: 9
      dead_ends: 0.423
      detours: 4
      distance: 5
      luck: 7.662
      moves: 60
      traps: 13
    draw: 1000000

  - index: 6
    id: "fbe2e493c06e3917"
    game: sokoban
    world: "World 3"
    board:
      - "########"
      - "########"
      - "###---.#"
      - "##-----#"
      - "#@$$#.##"
      - "#.-$--##"
      - "########"
      - "########"
    status: solved
    solution: "drRUdlluRuRurrdddLLLuurRllddrrruUddllUluRRuRD"
    min_moves: 45
    min_pushes: 14
    rating:
      score: 37.1
      tier: easy
      revision: 2
      box_changes: 9
      dead_ends: 0.424
      detours: 1
      distance: 12
      luck: 1.567
      moves: 45
      traps: 4
    draw: 2000000
