format: 1
recipe:
  game: sokoban
  seed: "campaign"
  revision: 1
  count: 30
  curve: "beginner..hard"
levels:
  - index: 1
    id: "b77339a0583c6f12"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "###.--####"
      - "####$-####"
      - "####-@####"
      - "##########"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "lUruL"
    min_moves: 5
    min_pushes: 2
    rating:
      score: 1.9
      tier: beginner
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 2
      luck: 0.0
      moves: 5
      traps: 0
    draw: 1000000

  - index: 2
    id: "1c4bf692ac496eb5"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "##########"
      - "###-$-+###"
      - "###---####"
      - "##########"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "ldlluRR"
    min_moves: 7
    min_pushes: 2
    rating:
      score: 5.4
      tier: beginner
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 2
      luck: 0.0
      moves: 7
      traps: 0
    draw: 2000002

  - index: 3
    id: "d54b212c138b5ae1"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "###---####"
      - "###---####"
      - "####--####"
      - "####$-####"
      - "####@.####"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "UUruulldRurDDD"
    min_moves: 14
    min_pushes: 6
    rating:
      score: 7.6
      tier: beginner
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 6
      luck: 0.0
      moves: 14
      traps: 0
    draw: 3000003

  - index: 4
    id: "16678db081e93962"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "#####@.###"
      - "###---$###"
      - "###----###"
      - "####$-####"
      - "####.#####"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "ddlDurrU"
    min_moves: 8
    min_pushes: 2
    rating:
      score: 8.7
      tier: beginner
      box_changes: 2
      dead_ends: 0.0
      detours: 0
      distance: 2
      luck: 0.0
      moves: 8
      traps: 0
    draw: 4000000

  - index: 5
    id: "d6f2ea135681d2d8"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "###+$--###"
      - "###-$--###"
      - "###-.#####"
      - "##########"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "RDrruLL"
    min_moves: 7
    min_pushes: 4
    rating:
      score: 13.6
      tier: beginner
      box_changes: 3
      dead_ends: 0.286
      detours: 1
      distance: 2
      luck: 2.0
      moves: 7
      traps: 2
    draw: 5000000

  - index: 6
    id: "26495f039e5d58c2"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "####--####"
      - "####--####"
      - "###.$$####"
      - "###---####"
      - "#####+####"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "uULuurDDD"
    min_moves: 9
    min_pushes: 5
    rating:
      score: 14.1
      tier: beginner
      box_changes: 3
      dead_ends: 0.25
      detours: 1
      distance: 3
      luck: 2.0
      moves: 9
      traps: 2
    draw: 6000001

  - index: 7
    id: "8443a8b65b1ca3be"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "##-----###"
      - "#-$-$.-.##"
      - "#---#---##"
      - "######-@##"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "luluulldRRRllldlluRRR"
    min_moves: 21
    min_pushes: 6
    rating:
      score: 16.4
      tier: beginner
      box_changes: 2
      dead_ends: 0.24
      detours: 0
      distance: 6
      luck: 0.0
      moves: 21
      traps: 0
    draw: 7000000

  - index: 8
    id: "d37b399df85eef15"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "###--#####"
      - "###-$$-###"
      - "###--@.###"
      - "####-.-###"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "lluurDldRdrruuLDlluurDldRR"
    min_moves: 26
    min_pushes: 7
    rating:
      score: 21.5
      tier: easy
      box_changes: 4
      dead_ends: 0.125
      detours: 0
      distance: 7
      luck: 0.848
      moves: 26
      traps: 2
    draw: 8000000

  - index: 9
    id: "24c016a0d26d2704"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "##.--.--##"
      - "####$$--##"
      - "####-@####"
      - "##########"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "lURurrdLulLLrddrU"
    min_moves: 17
    min_pushes: 6
    rating:
      score: 23.9
      tier: easy
      box_changes: 4
      dead_ends: 0.294
      detours: 1
      distance: 4
      luck: 3.0
      moves: 17
      traps: 4
    draw: 9000000

  - index: 10
    id: "6f68560468a95609"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "#@--######"
      - "#.$.--####"
      - "###-$$-###"
      - "####---.##"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "rrdLrrrDulldRdRRuLdlUruL"
    min_moves: 24
    min_pushes: 8
    rating:
      score: 25.0
      tier: easy
      box_changes: 5
      dead_ends: 0.206
      detours: 1
      distance: 6
      luck: 1.585
      moves: 24
      traps: 2
    draw: 10000000

  - index: 11
    id: "b1e76094016e944e"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "####---###"
      - "###--.-###"
      - "###--$####"
      - "####$@####"
      - "####-$.###"
      - "#####.####"
      - "##########"
      - "##########"
    status: solved
    solution: "DlUUluRurrdLDDldRluuluR"
    min_moves: 23
    min_pushes: 9
    rating:
      score: 27.1
      tier: easy
      box_changes: 4
      dead_ends: 0.4
      detours: 1
      distance: 7
      luck: 4.0
      moves: 23
      traps: 4
    draw: 11000000

  - index: 12
    id: "261003c98ac5e367"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "###@##-.##"
      - "##-$--$.##"
      - "##-.$---##"
      - "##--######"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "DrrRdrUlllllddrUluRRRRdlL"
    min_moves: 25
    min_pushes: 9
    rating:
      score: 29.6
      tier: easy
      box_changes: 4
      dead_ends: 0.613
      detours: 1
      distance: 7
      luck: 1.0
      moves: 25
      traps: 2
    draw: 12000000

  - index: 13
    id: "0dcb6566491d86a8"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "###..#####"
      - "##--$--###"
      - "##-+$--###"
      - "####-$-###"
      - "#####--###"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "RUrrdLrddlUlUdrruulLdlUrrrdLL"
    min_moves: 29
    min_pushes: 9
    rating:
      score: 34.4
      tier: easy
      box_changes: 6
      dead_ends: 0.394
      detours: 1
      distance: 7
      luck: 4.907
      moves: 29
      traps: 8
    draw: 13000001

  - index: 14
    id: "5a9eae25d8214db9"
    game: sokoban
    board:
      - "##########"
      - "###-.#####"
      - "###---####"
      - "##@$--.-##"
      - "##--$$--##"
      - "#####--###"
      - "######-###"
      - "######.###"
      - "##########"
      - "##########"
    status: solved
    solution: "RurrdrddlULUlldRRRluUrDrDDDulUluR"
    min_moves: 33
    min_pushes: 14
    rating:
      score: 35.5
      tier: easy
      box_changes: 9
      dead_ends: 0.387
      detours: 2
      distance: 10
      luck: 4.907
      moves: 33
      traps: 8
    draw: 14000000

  - index: 15
    id: "58b065399fc4a940"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "####--####"
      - "##.$.$####"
      - "###-$-.-##"
      - "###@----##"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "uRuLrddrruLdlluururDllddrUR"
    min_moves: 27
    min_pushes: 6
    rating:
      score: 38.4
      tier: easy
      box_changes: 6
      dead_ends: 0.48
      detours: 1
      distance: 4
      luck: 3.0
      moves: 27
      traps: 5
    draw: 15000001

  - index: 16
    id: "c217391e5af2760e"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "###-.#####"
      - "###$-#####"
      - "##-$----##"
      - "##@$.-#-##"
      - "####---.##"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "RRlluRRuulDDrddrrruulLDldRRlulUUldldR"
    min_moves: 37
    min_pushes: 13
    rating:
      score: 39.8
      tier: easy
      box_changes: 7
      dead_ends: 0.573
      detours: 1
      distance: 11
      luck: 5.907
      moves: 37
      traps: 10
    draw: 16000000

  - index: 17
    id: "a9eba8fe2d96dd45"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "#--@######"
      - "#-$$#.-..#"
      - "#-#--$$-##"
      - "#------###"
      - "#####--###"
      - "######.###"
      - "##########"
      - "##########"
    status: solved
    solution: "DDrdrrUdlluRuRRllddrUllluulldddrRRRlllluuRurDDullddrRRuruRdDDlUU"
    min_moves: 64
    min_pushes: 20
    rating:
      score: 42.5
      tier: medium
      box_changes: 10
      dead_ends: 0.366
      detours: 0
      distance: 20
      luck: 6.51
      moves: 64
      traps: 17
    draw: 17000000

  - index: 18
    id: "81a462911799e8dd"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "#--$.-####"
      - "#--$$.-###"
      - "###-+$-.##"
      - "###--#####"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "RRluulLDRurDlllluRRdrddlUrurrdLulLulldRRR"
    min_moves: 41
    min_pushes: 14
    rating:
      score: 47.7
      tier: medium
      box_changes: 8
      dead_ends: 0.495
      detours: 4
      distance: 6
      luck: 8.662
      moves: 41
      traps: 14
    draw: 18000000

  - index: 19
    id: "2046a824cee0c258"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "#####---##"
      - "#--.$.--##"
      - "#-$##.####"
      - "#---#$####"
      - "##$-#.####"
      - "##@-######"
      - "##########"
      - "##########"
    status: solved
    solution: "ruulluurrRRdDuuurrdLulDllllddrUluRRRllddrddlUUUluR"
    min_moves: 50
    min_pushes: 13
    rating:
      score: 50.5
      tier: medium
      box_changes: 5
      dead_ends: 0.777
      detours: 1
      distance: 11
      luck: 7.17
      moves: 50
      traps: 8
    draw: 19000000

  - index: 20
    id: "b736dad875ee8e40"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "####--.--#"
      - "#--$@.$$-#"
      - "#---$.#.##"
      - "##########"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "urrrDulldRllLdlluRRRurrdLdLLuRdrUrurrdLLLdlluRllldRRRuuR"
    min_moves: 56
    min_pushes: 19
    rating:
      score: 53.3
      tier: medium
      box_changes: 8
      dead_ends: 0.547
      detours: 6
      distance: 7
      luck: 8.984
      moves: 56
      traps: 15
    draw: 20000001

  - index: 21
    id: "16bac9b626c6d662"
    game: sokoban
    board:
      - "##########"
      - "#######.##"
      - "#####--@##"
      - "#####$#.##"
      - "####-.-$##"
      - "####.---##"
      - "##-$$-####"
      - "##----####"
      - "##########"
      - "##########"
    status: solved
    solution: "llDDrdrUllldRddlUdlluRRdrUUUlDrdLuurrrdLullddrUluRdrruUUllDDRlldddlluRdrUrUrrU"
    min_moves: 78
    min_pushes: 24
    rating:
      score: 54.8
      tier: medium
      box_changes: 13
      dead_ends: 0.498
      detours: 6
      distance: 12
      luck: 6.304
      moves: 78
      traps: 13
    draw: 21000000

  - index: 22
    id: "f0da4ebe77a9d6f2"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "##+-######"
      - "##$$-$--##"
      - "#..-$.--##"
      - "##----####"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "DurDrRdrruLLddllURlLuurDlddrruRurrdLulLLrddlluUrrdL"
    min_moves: 51
    min_pushes: 15
    rating:
      score: 56.1
      tier: medium
      box_changes: 10
      dead_ends: 0.755
      detours: 3
      distance: 9
      luck: 8.692
      moves: 51
      traps: 20
    draw: 22000000

  - index: 23
    id: "344c2454eb506a09"
    game: sokoban
    board:
      - "##########"
      - "#####@-###"
      - "####-$$-##"
      - "##--.---##"
      - "##-.$-####"
      - "###-.#####"
      - "###$-#####"
      - "###-.#####"
      - "##########"
      - "##########"
    status: solved
    solution: "rDrdLLdLdlUdrddlUruururuulDlDDlluRdrDDlUrurUruulDlDDuurrdL"
    min_moves: 58
    min_pushes: 18
    rating:
      score: 60.7
      tier: hard
      box_changes: 11
      dead_ends: 0.83
      detours: 3
      distance: 12
      luck: 12.002
      moves: 58
      traps: 19
    draw: 24000000

  - index: 24
    id: "59f16f8d6bbbc788"
    game: sokoban
    board:
      - "##########"
      - "#####-.-##"
      - "####-$--##"
      - "###----###"
      - "##+$$$####"
      - "##.---####"
      - "##-#--####"
      - "##.#######"
      - "##########"
      - "##########"
    status: solved
    solution: "drrUdlluRuRuRurrdLdLDLruruulDlDlDururrdLdLdLruruulDlDlDDuururrdLLrdLrdrUUUluRdrU"
    min_moves: 80
    min_pushes: 26
    rating:
      score: 61.0
      tier: hard
      box_changes: 19
      dead_ends: 0.568
      detours: 6
      distance: 14
      luck: 19.095
      moves: 80
      traps: 25
    draw: 23000000

  - index: 25
    id: "58e534376f1f0d6c"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "###.######"
      - "###--#####"
      - "###$.+-.##"
      - "##-$$#$-##"
      - "##------##"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "rrddlllUdlluRUUdddrrrruullLulDrrrrddlllUdrrruullLddrrUdlluurRllddlluRdrrruullulDrrrddllUdlluRuRlddrU"
    min_moves: 100
    min_pushes: 16
    rating:
      score: 64.1
      tier: hard
      box_changes: 12
      dead_ends: 0.509
      detours: 2
      distance: 8
      luck: 9.51
      moves: 100
      traps: 13
    draw: 25000001

  - index: 26
    id: "4c9c796f158bb625"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "######--##"
      - "######-.##"
      - "##--$-$$##"
      - "##+$-.-.##"
      - "###-----##"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "RdrruuLrdrrULuurDDldldlluRuRldlluRdrdrruLLLrrrUruulDDlddrrULuurDldLdlluuRRdrUruulDDlddrrUUlldRlulldR"
    min_moves: 100
    min_pushes: 28
    rating:
      score: 67.4
      tier: hard
      box_changes: 18
      dead_ends: 0.505
      detours: 10
      distance: 8
      luck: 14.376
      moves: 100
      traps: 34
    draw: 26000000

  - index: 27
    id: "c457edbc0fe951c0"
    game: sokoban
    board:
      - "##########"
      - "##-----###"
      - "##--.-$-##"
      - "#####$.@##"
      - "#####-$###"
      - "######.###"
      - "###-$---##"
      - "###.-$.-##"
      - "####----##"
      - "##########"
    status: solved
    solution: "uLLLrrdDDDrddllluluRddrrULrUUUUruLulldRurDDDlUruulldRlulldRurrrDlddrDDrddlluLuRddrruLUlldR"
    min_moves: 90
    min_pushes: 29
    rating:
      score: 71.0
      tier: hard
      box_changes: 15
      dead_ends: 0.821
      detours: 10
      distance: 9
      luck: 8.773
      moves: 90
      traps: 21
    draw: 27000000

  - index: 28
    id: "beded21caf1aa65e"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "#####-.###"
      - "####-$-.##"
      - "#--#-$@###"
      - "#.-$.$####"
      - "#-$---####"
      - "#.##--####"
      - "##########"
      - "##########"
    status: solved
    solution: "LDlLLulDDRurrruruulDlDurrdLdLddrUUUruulDlDDrUluRddddlUULLdRRururUllDrdLdlluRdrdrUUUluRR"
    min_moves: 87
    min_pushes: 32
    rating:
      score: 72.6
      tier: hard
      box_changes: 17
      dead_ends: 0.844
      detours: 10
      distance: 12
      luck: 21.271
      moves: 87
      traps: 34
    draw: 28000001

  - index: 29
    id: "4c247b30bb1e20e6"
    game: sokoban
    board:
      - "##########"
      - "#######.##"
      - "##----#.##"
      - "##--$.#-##"
      - "####--$-##"
      - "####-$#$##"
      - "####-.$@##"
      - "####-.####"
      - "##########"
      - "##########"
    status: solved
    solution: "UUUUddLLuLrdrrddLLUlURRlddrruUUdlluulDulldRRurDDrrddllUlURdddlUUruuulldRurDDDlUdrDrruuLLuulldRurDDDlUruulldR"
    min_moves: 108
    min_pushes: 37
    rating:
      score: 76.0
      tier: hard
      box_changes: 18
      dead_ends: 0.847
      detours: 9
      distance: 11
      luck: 13.317
      moves: 108
      traps: 26
    draw: 29000000

  - index: 30
    id: "e9cbe1870e3877c5"
    game: sokoban
    board:
      - "##########"
      - "##--######"
      - "##--##-.-#"
      - "#.-$-.$--#"
      - "#-$@###--#"
      - "#.-####$-#"
      - "#.$####--#"
      - "#--####--#"
      - "##########"
      - "##########"
    status: solved
    solution: "UrrRurrddlDruuulDllllluurDldRdLdlddrUUUruulDlDDuurrdLulDrruRRRurrdLLLLLLrrrrrrddlUUrddddlUUUruLL"
    min_moves: 96
    min_pushes: 31
    rating:
      score: 77.0
      tier: hard
      box_changes: 12
      dead_ends: 0.938
      detours: 9
      distance: 13
      luck: 8.703
      moves: 96
      traps: 21
    draw: 30000000
