format: 1
recipe:
  game: sokoban
  seed: 2
  revision: 2
  count: 7
  style: "crafted"
  curve: "beginner..hard"
levels:
  - index: 1
    id: "aa801001d82fa5a7"
    game: sokoban
    board:
      - "--####"
      - "--#-@#"
      - "###$-#"
      - "#.---#"
      - "######"
    status: solved
    solution: "lDrdLL"
    min_moves: 6
    min_pushes: 3
    rating:
      score: 1.9
      tier: beginner
      revision: 2
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 3
      luck: 0.0
      moves: 6
      traps: 0
    draw: 1000000

  - index: 2
    id: "faafefc2bed7c0ac"
    game: sokoban
    board:
      - "#########"
      - "#---*.--#"
      - "#-$-@---#"
      - "#--##--##"
      - "########-"
    status: solved
    solution: "luRlllddrUluRR"
    min_moves: 14
    min_pushes: 4
    rating:
      score: 14.4
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.216
      detours: 0
      distance: 4
      luck: 0.415
      moves: 14
      traps: 1
    draw: 2000000

  - index: 3
    id: "fba6ad1e0d611144"
    game: sokoban
    board:
      - "#######"
      - "#@----#"
      - "#-#-$-#"
      - "#*$.###"
      - "#-###--"
      - "#.#----"
      - "###----"
    status: solved
    solution: "dDDuuurrddLruurrdLulD"
    min_moves: 21
    min_pushes: 5
    rating:
      score: 28.3
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.455
      detours: 0
      distance: 5
      luck: 4.17
      moves: 21
      traps: 5
    draw: 3000000

  - index: 4
    id: "b7b84340339a294b"
    game: sokoban
    board:
      - "#####--"
      - "#---###"
      - "#-$..-#"
      - "##$$.-#"
      - "-#-#--#"
      - "-#--@-#"
      - "-######"
    status: solved
    solution: "uuululldRDRluurDrrddlUddllUURuulldR"
    min_moves: 35
    min_pushes: 9
    rating:
      score: 41.3
      tier: medium
      revision: 2
      box_changes: 8
      dead_ends: 0.254
      detours: 2
      distance: 5
      luck: 5.585
      moves: 35
      traps: 7
    draw: 4000000

  - index: 5
    id: "4dc797efb68b9573"
    game: sokoban
    board:
      - "####-----"
      - "#-@#-----"
      - "#-$######"
      - "#-$--#--#"
      - "#-$..#--#"
      - "##-..-$-#"
      - "-###---##"
      - "---#####-"
    status: solved
    solution: "ldddRRurDllluRluurDDldRdrRuuLDlluurDldRurrdddrrULdlUrrruulDrdLL"
    min_moves: 63
    min_pushes: 18
    rating:
      score: 53.2
      tier: medium
      revision: 2
      box_changes: 10
      dead_ends: 0.617
      detours: 4
      distance: 10
      luck: 5.421
      moves: 63
      traps: 12
    draw: 5000001

  - index: 6
    id: "9f2caf452efc01b5"
    game: sokoban
    board:
      - "---####--"
      - "####-@#--"
      - "#--.-.###"
      - "#-#*-.--#"
      - "#--$-$$-#"
      - "#####--##"
      - "----#--#-"
      - "----####-"
    status: solved
    solution: "ddrDulldRluulllddrRUdlluurRdrrdLLrrurrdLLddrUUlulldRluullddRRurruLdrDrddlUUUlldRurDrruLLLdrrddlUU"
    min_moves: 97
    min_pushes: 26
    rating:
      score: 66.3
      tier: hard
      revision: 2
      box_changes: 14
      dead_ends: 0.643
      detours: 8
      distance: 10
      luck: 13.517
      moves: 97
      traps: 37
    draw: 6000000

  - index: 7
    id: "33fab0f4bcc9f5f2"
    game: sokoban
    board:
      - "-----#####"
      - "----##---#"
      - "---##-$$-#"
      - "-###--$@-#"
      - "##---$$###"
      - "#.-##.-#--"
      - "#-...--#--"
      - "#------#--"
      - "########--"
    status: solved
    solution: "LDLrurruullDlDRdDlUddllluurRuRDDulllddrrdrrULLLLdlUruurrrrDluuurDuurrddLLulDDDrUllllddrrdrrUUdLLLrruuuururrddlLulDDDrdLLruuuururDrdLLulDDDrdLurUluurrdLulDD"
    min_moves: 155
    min_pushes: 48
    rating:
      score: 77.2
      tier: hard
      revision: 2
      box_changes: 22
      dead_ends: 0.882
      detours: 8
      distance: 32
      luck: 20.78
      moves: 155
      traps: 47
    draw: 7000000
