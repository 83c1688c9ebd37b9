format: 1
recipe:
  game: sokoban
  seed: "cramped"
  revision: 2
  count: 8
  style: "compact"
  size: "8x8"
  boxes: 5
  difficulty: expert
levels:
  - index: 1
    id: "f416cd6418f68442"
    game: sokoban
    board:
      - "########"
      - "########"
      - "###-.-##"
      - "#@$-.$##"
      - "#..$$$-#"
      - "#.-----#"
      - "########"
      - "########"
    status: solved
    solution: "drdrrULrdrruLdlluuurrDDLruulldRddlUdlluRdrrurrdLLLLuRRuulDrddlluluRRlddrruLLrrdrruLLLuurrDullddrUddrruLdlU"
    min_moves: 106
    min_pushes: 27
    rating:
      score: 85.2
      tier: expert
      revision: 2
      box_changes: 17
      dead_ends: 0.961
      detours: 5
      distance: 15
      luck: 26.22
      moves: 106
      traps: 63
    draw: 1000000

  - index: 2
    id: "fe33235ffeef03fa"
    game: sokoban
    board:
      - "########"
      - "##.-@###"
      - "##.$$-##"
      - "#-$$.$-#"
      - "#-.--.-#"
      - "#--#####"
      - "########"
      - "########"
    status: solved
    solution: "lldDuurrDLDlUdlddrUUrurrDLdLUrrrdLLulllddrUluRRRdLruuulDDrdrruLdlUlllddrUluRRRdLuuurDrD"
    min_moves: 87
    min_pushes: 29
    rating:
      score: 82.0
      tier: expert
      revision: 2
      box_changes: 19
      dead_ends: 0.906
      detours: 11
      distance: 7
      luck: 23.118
      moves: 87
      traps: 37
    draw: 2000002

  - index: 3
    id: "0b7b0732d15d2ef2"
    game: sokoban
    board:
      - "########"
      - "#@-#--##"
      - "#.$..-##"
      - "#-$-$$##"
      - "##-.#.-#"
      - "##-$---#"
      - "###---##"
      - "########"
    status: solved
    solution: "ddRddRuUlluurDDrdddrruuULuLDlluurDldRurrdrdddllulUURuLdddrUUdddrruLruuLuurDDDrdLdllUluuRRurDllluRdlddrUUdddrruLdlU"
    min_moves: 114
    min_pushes: 32
    rating:
      score: 85.0
      tier: expert
      revision: 2
      box_changes: 21
      dead_ends: 0.894
      detours: 12
      distance: 8
      luck: 30.832
      moves: 114
      traps: 78
    draw: 3000000

  - index: 4
    id: "c178222f45595713"
    game: sokoban
    board:
      - "########"
      - "#--$.###"
      - "#..--###"
      - "#-$-.$-#"
      - "##--$@-#"
      - "###$.###"
      - "###--###"
      - "########"
    status: solved
    solution: "LuuuLddrdrruLdlUlulldRdRRuLdlUrrrrdLLuluurDldlluuRRddRdrruLLulLddRRuLdrddlUUrurrdLulDllUR"
    min_moves: 89
    min_pushes: 27
    rating:
      score: 81.1
      tier: expert
      revision: 2
      box_changes: 17
      dead_ends: 0.921
      detours: 9
      distance: 9
      luck: 20.563
      moves: 89
      traps: 57
    draw: 4000000

  - index: 5
    id: "42bfeb7f0988c625"
    game: sokoban
    board:
      - "########"
      - "###-..-#"
      - "###-#$-#"
      - "#---$.@#"
      - "#-$$-$-#"
      - "#.-#---#"
      - "#.######"
      - "########"
    status: solved
    solution: "uulllddllddrURuuurrrddlLrrddllUlURdllluRdrrdrruLLLLulDDrurruLrdrruLruulDDrddlluluRdllluRRdrdrruLLLLrrrUruulllDDllDrRRdrruulUruLrddddlUUUddlluR"
    min_moves: 142
    min_pushes: 34
    rating:
      score: 90.1
      tier: expert
      revision: 2
      box_changes: 21
      dead_ends: 0.962
      detours: 11
      distance: 12
      luck: 14.381
      moves: 142
      traps: 26
    draw: 5000001

  - index: 6
    id: "fd7fd64804148e03"
    game: sokoban
    board:
      - "########"
      - "#####--#"
      - "#-.$-$.#"
      - "#-.$..-#"
      - "#-$@$-##"
      - "#--#--##"
      - "########"
      - "########"
    status: solved
    solution: "RuuLDlluRRdrrruulDrdLLddrUUlLulldRlddrURlluurDurDrrruulDrdLLLulldRlddrUURuRRdLrddlULrruullDllddrURRdrU"
    min_moves: 102
    min_pushes: 34
    rating:
      score: 90.4
      tier: expert
      revision: 2
      box_changes: 21
      dead_ends: 0.95
      detours: 14
      distance: 6
      luck: 31.149
      moves: 102
      traps: 54
    draw: 6000000

  - index: 7
    id: "668a2526e370d2f0"
    game: sokoban
    board:
      - "########"
      - "#-.-.-##"
      - "#-$$$-.#"
      - "#--#.--#"
      - "#-$-##.#"
      - "#-$----#"
      - "#--#@###"
      - "########"
    status: solved
    solution: "urruuluullllddddRluurDluuurDurrrddlULulldRRllddrUdlddrUUluuurrdRdrruLuLLdRurDrdddllLulluuRRRdRluurDrDLulllluRRdllddrUUddlddrUUUluRRRR"
    min_moves: 133
    min_pushes: 35
    rating:
      score: 82.0
      tier: expert
      revision: 2
      box_changes: 19
      dead_ends: 0.919
      detours: 8
      distance: 19
      luck: 25.224
      moves: 133
      traps: 55
    draw: 7000001

  - index: 8
    id: "694db9cf2a6139bf"
    game: sokoban
    board:
      - "########"
      - "#-.$.-##"
      - "#$.@#-##"
      - "#.$$.-##"
      - "#----$-#"
      - "####---#"
      - "########"
      - "########"
    status: solved
    solution: "lDRdrdrruLuLrddlUlUlldRuuulDrddRRdrruLuuulLDlddrRdrUllluurDldRRdrruLULLrrddlUluuurrDDuulldlluRRdddlUUddrrdrruLuLLrrddlUllU"
    min_moves: 122
    min_pushes: 34
    rating:
      score: 86.6
      tier: expert
      revision: 2
      box_changes: 23
      dead_ends: 0.894
      detours: 10
      distance: 8
      luck: 35.218
      moves: 122
      traps: 75
    draw: 8000000
