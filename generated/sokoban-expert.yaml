format: 1
recipe:
  game: sokoban
  seed: "cramped"
  revision: 1
  count: 8
  size: "8x8"
  boxes: 5
  difficulty: expert
levels:
  - index: 1
    id: "45826892a3ea1f32"
    game: sokoban
    board:
      - "########"
      - "#--$.###"
      - "#-.$+###"
      - "#--$$--#"
      - "#--#.$-#"
      - "####--.#"
      - "########"
      - "########"
    status: solved
    solution: "DLruuLDllddrUluuRRdrdLrrrddllURurDluLululldRlddrURlluurrDrDLuulldRRllddrU"
    min_moves: 73
    min_pushes: 21
    rating:
      score: 82.9
      tier: expert
      box_changes: 18
      dead_ends: 0.944
      detours: 7
      distance: 7
      luck: 22.628
      moves: 73
      traps: 45
    draw: 1000001

  - index: 2
    id: "ac035997aae9618b"
    game: sokoban
    board:
      - "########"
      - "#--.-$@#"
      - "#-#-.$-#"
      - "#-#--###"
      - "#-$$.-##"
      - "##.$--##"
      - "#.--####"
      - "########"
    status: solved
    solution: "dLLdddLruulDruuullldddRDRdLuuluuurrrdddrdLuuuullldddrRlddrUrUUlDldRulluuurrrDrruLLLDDDrUluRddllddrUUrrdLullddrUluRUruulDDDlddrUrUUlDrdLuuuurDDuurrdLulldddlluuuR"
    min_moves: 160
    min_pushes: 42
    rating:
      score: 81.8
      tier: expert
      box_changes: 24
      dead_ends: 0.73
      detours: 14
      distance: 10
      luck: 26.077
      moves: 160
      traps: 59
    draw: 2000003

  - index: 3
    id: "99d34cc07541a19d"
    game: sokoban
    board:
      - "########"
      - "####--##"
      - "##-$-.##"
      - "#-$-.-##"
      - "#-.$.-##"
      - "##-$#$##"
      - "##-@.-##"
      - "########"
    status: solved
    solution: "luuluRRldddrrrUUlLulDrrrddllUdrruulLulldRRddrruuULuurDDlLdlluRuRlddrUrrDLLurruulDDlluRdrruulDlddddrrUUULulldldRuurrdrdddlllUdrrruuululldRDDldR"
    min_moves: 142
    min_pushes: 35
    rating:
      score: 86.8
      tier: expert
      box_changes: 20
      dead_ends: 0.899
      detours: 12
      distance: 9
      luck: 25.545
      moves: 142
      traps: 62
    draw: 3000000

  - index: 4
    id: "cb49eb649ab0231e"
    game: sokoban
    board:
      - "########"
      - "###-.$-#"
      - "###-..-#"
      - "###-$-##"
      - "#@$$.$##"
      - "#----.##"
      - "#--#--##"
      - "########"
    status: solved
    solution: "drrruUluurDrdDldlUUddlluRdrruruulDlDurrdLdLrdrUUlulDllddrUluRRuruulDDrurruLdldDrUdddlULrUUlDllddrUluRRldRR"
    min_moves: 106
    min_pushes: 31
    rating:
      score: 85.5
      tier: expert
      box_changes: 21
      dead_ends: 0.926
      detours: 11
      distance: 9
      luck: 29.535
      moves: 106
      traps: 66
    draw: 4000000

  - index: 5
    id: "d7222c3bc85ff1e1"
    game: sokoban
    board:
      - "########"
      - "#--$.-##"
      - "#---.$.#"
      - "###-#--#"
      - "###$$.-#"
      - "##-.$-##"
      - "##-@-###"
      - "########"
    status: solved
    solution: "uURlddrUrUruuLulLdDDuuurrdLulDlluRRdrrrddlUddldlluRuRlddrUrUruuLLLDDuurrrddlUddldlluRuuurRdddLruuullulldRRddR"
    min_moves: 109
    min_pushes: 29
    rating:
      score: 80.6
      tier: expert
      box_changes: 22
      dead_ends: 0.802
      detours: 11
      distance: 7
      luck: 23.728
      moves: 109
      traps: 58
    draw: 5000000

  - index: 6
    id: "f30bdd807b12797c"
    game: sokoban
    board:
      - "########"
      - "####.-+#"
      - "#-$-.$-#"
      - "#--$$$##"
      - "#-.-.-##"
      - "#--#--##"
      - "########"
      - "########"
    status: solved
    solution: "lldlDururrdLDLdLruruulDlDlluRRRurrdLdLddrUUlLulldRlddrURlluurDurDrrULuRddddlUUUdlluRlldddrURuulD"
    min_moves: 96
    min_pushes: 30
    rating:
      score: 86.1
      tier: expert
      box_changes: 23
      dead_ends: 0.953
      detours: 10
      distance: 10
      luck: 21.376
      moves: 96
      traps: 41
    draw: 6000001

  - index: 7
    id: "097ccb26672d87b3"
    game: sokoban
    board:
      - "########"
      - "#####--#"
      - "#--.$$.#"
      - "#-.$+--#"
      - "#-$$-###"
      - "#--#-###"
      - "####.###"
      - "########"
    status: solved
    solution: "LulldRlddrURlluurDurDrrruulDrdLLLulldRlddrUURuRRdLDDuLruulDllddrUluuRRdrdLuulldRlddrUrruruLddllluurDRllddrU"
    min_moves: 107
    min_pushes: 31
    rating:
      score: 80.0
      tier: expert
      box_changes: 22
      dead_ends: 0.794
      detours: 11
      distance: 7
      luck: 22.791
      moves: 107
      traps: 37
    draw: 7000002

  - index: 8
    id: "979be5f16a972b4d"
    game: sokoban
    board:
      - "########"
      - "###--###"
      - "###-.-##"
      - "###$--.#"
      - "##.----#"
      - "#-$$$$-#"
      - "#.+-#--#"
      - "########"
    status: solved
    solution: "rUdlluRuRUrrdrddlUruullldlddrURUdlluRuRuulDDDlddrUrUUlDrdRdrUULdlLulDrdLuuruuurDrDDrdLLLulDrrruLLrU"
    min_moves: 99
    min_pushes: 34
    rating:
      score: 82.2
      tier: expert
      box_changes: 20
      dead_ends: 0.944
      detours: 9
      distance: 14
      luck: 18.827
      moves: 99
      traps: 43
    draw: 8000000
