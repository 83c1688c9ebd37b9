format: 1
recipe:
  game: sokoban
  seed: 13
  revision: 1
  count: 7
  curve: "beginner..hard"
levels:
  - index: 1
    id: "ad28c84ea1f6fa2b"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "####@#####"
      - "####$-####"
      - "###.--####"
      - "##########"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "DrdL"
    min_moves: 4
    min_pushes: 2
    rating:
      score: 1.5
      tier: beginner
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 2
      luck: 0.0
      moves: 4
      traps: 0
    draw: 1000000

  - index: 2
    id: "b38b137322592994"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "##----.###"
      - "##-$@#$###"
      - "###----###"
      - "####---.##"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "urrDDldRllulUluRRR"
    min_moves: 18
    min_pushes: 7
    rating:
      score: 14.7
      tier: beginner
      box_changes: 2
      dead_ends: 0.286
      detours: 0
      distance: 7
      luck: 0.415
      moves: 18
      traps: 1
    draw: 2000000

  - index: 3
    id: "cd5d7ac5246f4d97"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "##+--$-.##"
      - "###--.$###"
      - "####-$--##"
      - "####----##"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "rrRRDllddrUUddrruLdlUruuLLL"
    min_moves: 27
    min_pushes: 10
    rating:
      score: 25.8
      tier: easy
      box_changes: 5
      dead_ends: 0.091
      detours: 2
      distance: 6
      luck: 1.492
      moves: 27
      traps: 3
    draw: 3000000

  - index: 4
    id: "34af15ecec87fcba"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "###@-#####"
      - "##-$$#####"
      - "##---$.###"
      - "##-----###"
      - "#####-.###"
      - "#####.####"
      - "##########"
      - "##########"
    status: solved
    solution: "DlddrrrruLdllluurDldRRRurDllluRluurDDldRuRDD"
    min_moves: 44
    min_pushes: 14
    rating:
      score: 41.0
      tier: medium
      box_changes: 7
      dead_ends: 0.506
      detours: 1
      distance: 12
      luck: 6.322
      moves: 44
      traps: 9
    draw: 4000000

  - index: 5
    id: "06566f95d04eadf0"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##.-######"
      - "#.-@######"
      - "##$-#--###"
      - "##-$$--$-#"
      - "##-.#---.#"
      - "##--##---#"
      - "##########"
      - "##########"
    status: solved
    solution: "dDlUruLddddrUURRurDldRdrruuLLdRulLLLdlUUUrDD"
    min_moves: 44
    min_pushes: 20
    rating:
      score: 51.2
      tier: medium
      box_changes: 8
      dead_ends: 0.825
      detours: 4
      distance: 12
      luck: 5.644
      moves: 44
      traps: 8
    draw: 5000000

  - index: 6
    id: "35c8276e370f00b6"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "###--#####"
      - "###.-#####"
      - "###.$$-###"
      - "###-@-.###"
      - "###--$$###"
      - "####-.-###"
      - "##########"
      - "##########"
    status: solved
    solution: "UdrruLdlddrrULuurDllluRdrddlUruLuluurDDDrddlUlUUrDrruLLrdddrUlulldRurD"
    min_moves: 70
    min_pushes: 20
    rating:
      score: 65.7
      tier: hard
      box_changes: 13
      dead_ends: 0.681
      detours: 7
      distance: 6
      luck: 13.646
      moves: 70
      traps: 33
    draw: 6000000

  - index: 7
    id: "c4c619f7dbd313cd"
    game: sokoban
    board:
      - "##########"
      - "#####---##"
      - "##@$-$--##"
      - "##-$---###"
      - "###-######"
      - "###-$-####"
      - "###-$--###"
      - "##---.-###"
      - "##...#.###"
      - "##########"
    status: solved
    solution: "RDDDDRdrruLdldlluRRRurDllluuuurrruulDLdlluRRRurrdLdLLrruulDllDDDDRdrruLuLrddldlluRuUUUluRRRurrdLdLLulDDDDDRdLuuuuurrruulDrdLLulDDDDDuurDD"
    min_moves: 137
    min_pushes: 54
    rating:
      score: 76.6
      tier: hard
      box_changes: 18
      dead_ends: 0.909
      detours: 8
      distance: 34
      luck: 27.079
      moves: 137
      traps: 61
    draw: 7000000
