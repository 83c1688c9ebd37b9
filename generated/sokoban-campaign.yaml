format: 1
recipe:
  game: sokoban
  seed: "campaign"
  revision: 2
  count: 30
  style: "crafted"
  curve: "beginner..hard"
levels:
  - index: 1
    id: "da3d0be5adf8fee0"
    game: sokoban
    board:
      - "######"
      - "#.-$@#"
      - "######"
    status: solved
    solution: "LL"
    min_moves: 2
    min_pushes: 2
    rating:
      score: 0.5
      tier: beginner
      revision: 2
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 2
      luck: 0.0
      moves: 2
      traps: 0
    draw: 1000000

  - index: 2
    id: "1b27dacef82bf04d"
    game: sokoban
    board:
      - "#######"
      - "#.----#"
      - "####-@#"
      - "---#$-#"
      - "---#--#"
      - "---####"
    status: solved
    solution: "ddlUUruLLL"
    min_moves: 10
    min_pushes: 5
    rating:
      score: 4.5
      tier: beginner
      revision: 2
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 5
      luck: 0.0
      moves: 10
      traps: 0
    draw: 2000000

  - index: 3
    id: "92b9057d1b9f1fc0"
    game: sokoban
    board:
      - "######"
      - "#.$.@#"
      - "###$-#"
      - "--#--#"
      - "--####"
    status: solved
    solution: "lLrrddlU"
    min_moves: 8
    min_pushes: 2
    rating:
      score: 8.7
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.0
      detours: 0
      distance: 2
      luck: 0.0
      moves: 8
      traps: 0
    draw: 4000000

  - index: 4
    id: "679e4aa00d0f445d"
    game: sokoban
    board:
      - "--####"
      - "###--#"
      - "#@$--#"
      - "#-.--#"
      - "######"
    status: solved
    solution: "RdrruulDrdL"
    min_moves: 11
    min_pushes: 3
    rating:
      score: 8.8
      tier: beginner
      revision: 2
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 3
      luck: 0.0
      moves: 11
      traps: 0
    draw: 3000002

  - index: 5
    id: "a5964ad564ccf56e"
    game: sokoban
    board:
      - "-######"
      - "##--.-#"
      - "#-$*--#"
      - "#----##"
      - "#--@##-"
      - "#####--"
    status: solved
    solution: "uUdlluRuR"
    min_moves: 9
    min_pushes: 3
    rating:
      score: 11.1
      tier: beginner
      revision: 2
      box_changes: 3
      dead_ends: 0.095
      detours: 0
      distance: 3
      luck: 0.585
      moves: 9
      traps: 1
    draw: 5000000

  - index: 6
    id: "dcfb2c5e64497f2b"
    game: sokoban
    board:
      - "---####"
      - "---#--#"
      - "####--#"
      - "#..$$@#"
      - "####--#"
      - "---#--#"
      - "---####"
    status: solved
    solution: "dlULLrrruulDrdLL"
    min_moves: 16
    min_pushes: 6
    rating:
      score: 14.7
      tier: beginner
      revision: 2
      box_changes: 3
      dead_ends: 0.0
      detours: 1
      distance: 4
      luck: 0.0
      moves: 16
      traps: 0
    draw: 6000000

  - index: 7
    id: "508a663a7ca056ff"
    game: sokoban
    board:
      - "########"
      - "#-@$-*.#"
      - "#-#--###"
      - "#---##--"
      - "#####---"
    status: solved
    solution: "lddrruruRldldlluurRR"
    min_moves: 20
    min_pushes: 3
    rating:
      score: 18.1
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.0
      detours: 0
      distance: 3
      luck: 0.0
      moves: 20
      traps: 0
    draw: 7000000

  - index: 8
    id: "ce8fd9e621db2ead"
    game: sokoban
    board:
      - "---####---"
      - "---#--##--"
      - "####---###"
      - "#--@-----#"
      - "#-*$-.---#"
      - "#--#######"
      - "####------"
    status: solved
    solution: "llddrUluRRRurDldL"
    min_moves: 17
    min_pushes: 6
    rating:
      score: 19.0
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.108
      detours: 1
      distance: 2
      luck: 0.0
      moves: 17
      traps: 0
    draw: 8000000

  - index: 9
    id: "50b48ded86b9b074"
    game: sokoban
    board:
      - "---#####-"
      - "####---##"
      - "#--#-$$-#"
      - "#--.-#@-#"
      - "#---.---#"
      - "#--######"
      - "####-----"
    status: solved
    solution: "dlluuurrDDrdLLLLrrruuLulDDlllddrUluR"
    min_moves: 36
    min_pushes: 11
    rating:
      score: 22.4
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.162
      detours: 0
      distance: 11
      luck: 0.83
      moves: 36
      traps: 2
    draw: 9000000

  - index: 10
    id: "298fab15b636a502"
    game: sokoban
    board:
      - "--#####-"
      - "--#---##"
      - "--#.#$-#"
      - "###..-@#"
      - "#--$##-#"
      - "#-$-##-#"
      - "##-----#"
      - "-#######"
    status: solved
    solution: "llluurrDrdLrdddllluUUdlldRdrUU"
    min_moves: 30
    min_pushes: 7
    rating:
      score: 26.2
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.317
      detours: 0
      distance: 7
      luck: 1.152
      moves: 30
      traps: 3
    draw: 10000000

  - index: 11
    id: "c486a8e8c3a76227"
    game: sokoban
    board:
      - "####-####"
      - "#--###--#"
      - "#-$#--$-#"
      - "#-@$--.-#"
      - "####--.-#"
      - "---###.##"
      - "-----###-"
    status: solved
    solution: "RRurDrruulDDDullllluurDldRRRRldR"
    min_moves: 32
    min_pushes: 12
    rating:
      score: 28.4
      tier: easy
      revision: 2
      box_changes: 4
      dead_ends: 0.519
      detours: 0
      distance: 12
      luck: 2.07
      moves: 32
      traps: 4
    draw: 11000000

  - index: 12
    id: "1df490d8138c0ec0"
    game: sokoban
    board:
      - "---#####-"
      - "---#---#-"
      - "--##---##"
      - "###-@---#"
      - "#--.-.$.#"
      - "#-##-$-$#"
      - "#----#--#"
      - "#########"
    status: solved
    solution: "rrrdLddrUlLUllllddrrrUruLuurD"
    min_moves: 29
    min_pushes: 7
    rating:
      score: 32.2
      tier: easy
      revision: 2
      box_changes: 6
      dead_ends: 0.183
      detours: 1
      distance: 5
      luck: 2.229
      moves: 29
      traps: 4
    draw: 12000000

  - index: 13
    id: "96c3fc84dc2f323d"
    game: sokoban
    board:
      - "#######"
      - "#@-#--#"
      - "#--$--#"
      - "#--*--#"
      - "#-.$.-#"
      - "#######"
    status: solved
    solution: "rdRlddRUrruulDLdlluurDDrurrdL"
    min_moves: 29
    min_pushes: 8
    rating:
      score: 34.5
      tier: easy
      revision: 2
      box_changes: 6
      dead_ends: 0.129
      detours: 2
      distance: 4
      luck: 3.0
      moves: 29
      traps: 4
    draw: 13000000

  - index: 14
    id: "dd1cee06a366cfce"
    game: sokoban
    board:
      - "######-"
      - "#----#-"
      - "#-#-$##"
      - "#--**-#"
      - "#--.@-#"
      - "###--##"
      - "--####-"
    status: solved
    solution: "lUdrruLLdlluuurrDDuurDlullddR"
    min_moves: 29
    min_pushes: 7
    rating:
      score: 37.0
      tier: easy
      revision: 2
      box_changes: 5
      dead_ends: 0.236
      detours: 2
      distance: 3
      luck: 2.585
      moves: 29
      traps: 3
    draw: 14000000

  - index: 15
    id: "ba09175a17cbc8f0"
    game: sokoban
    board:
      - "--####--"
      - "###--#--"
      - "#--$.###"
      - "#-$$.--#"
      - "##@-.--#"
      - "-#######"
    status: solved
    solution: "URRuulDrddrruLdllluluRRDldR"
    min_moves: 27
    min_pushes: 9
    rating:
      score: 38.2
      tier: easy
      revision: 2
      box_changes: 6
      dead_ends: 0.469
      detours: 2
      distance: 5
      luck: 5.755
      moves: 27
      traps: 8
    draw: 15000000

  - index: 16
    id: "71ea0f4a1b858925"
    game: sokoban
    board:
      - "--#####"
      - "###---#"
      - "#-$-#-#"
      - "#.$.--#"
      - "#@$-###"
      - "###.#--"
      - "--###--"
    status: solved
    solution: "RluRRuurrddLLDlluuRlddrruLrrruullD"
    min_moves: 34
    min_pushes: 9
    rating:
      score: 42.6
      tier: medium
      revision: 2
      box_changes: 6
      dead_ends: 0.533
      detours: 2
      distance: 5
      luck: 3.907
      moves: 34
      traps: 6
    draw: 16000001

  - index: 17
    id: "2cbb99f6189f9658"
    game: sokoban
    board:
      - "######---"
      - "#----####"
      - "#-#--.$@#"
      - "#--#-..-#"
      - "##--$.$-#"
      - "-##$--###"
      - "--#--##--"
      - "--####---"
    status: solved
    solution: "LdldLrurrdLullddrUluRlulullddrdRRddlUrrUluulullddrdRR"
    min_moves: 53
    min_pushes: 11
    rating:
      score: 43.8
      tier: medium
      revision: 2
      box_changes: 7
      dead_ends: 0.349
      detours: 1
      distance: 9
      luck: 4.959
      moves: 53
      traps: 15
    draw: 17000000

  - index: 18
    id: "31dffd40cc0e7591"
    game: sokoban
    board:
      - "---####-"
      - "####--##"
      - "#----$@#"
      - "#-#$$#-#"
      - "#-#..$-#"
      - "#-#..###"
      - "#----#--"
      - "######--"
    status: solved
    solution: "LLLDDuurrrddLLddllluuuuRRRDDrruuLulDD"
    min_moves: 37
    min_pushes: 15
    rating:
      score: 45.3
      tier: medium
      revision: 2
      box_changes: 6
      dead_ends: 0.726
      detours: 3
      distance: 9
      luck: 6.077
      moves: 37
      traps: 11
    draw: 18000001

  - index: 19
    id: "1a564c09a9504dfc"
    game: sokoban
    board:
      - "---######"
      - "--##----#"
      - "-##-.##-#"
      - "##..$---#"
      - "#--*$$###"
      - "#----@#--"
      - "#######--"
    status: solved
    solution: "llluurRllddrrULuurDuurrrddlLLLddlluRdrUdrrULuuurrrddlLdlU"
    min_moves: 57
    min_pushes: 13
    rating:
      score: 50.0
      tier: medium
      revision: 2
      box_changes: 9
      dead_ends: 0.41
      detours: 3
      distance: 7
      luck: 5.415
      moves: 57
      traps: 9
    draw: 19000000

  - index: 20
    id: "1b4241bbb06d74cc"
    game: sokoban
    board:
      - "-######--"
      - "-#----##-"
      - "##--#--#-"
      - "#-.$##-#-"
      - "#-*@$--##"
      - "##.$.#--#"
      - "-##-###-#"
      - "--#-----#"
      - "--#######"
    status: solved
    solution: "UluurrrdrdddrddlllluUlUUrDldRddrrrruululLLulDrrrruululllDurDDuurrdrddllL"
    min_moves: 72
    min_pushes: 13
    rating:
      score: 53.0
      tier: medium
      revision: 2
      box_changes: 7
      dead_ends: 0.473
      detours: 3
      distance: 7
      luck: 3.714
      moves: 72
      traps: 9
    draw: 20000000

  - index: 21
    id: "3dfada0f06b94978"
    game: sokoban
    board:
      - "#####----"
      - "#---#####"
      - "#--$--..#"
      - "#-#$--..#"
      - "#@$-$##-#"
      - "####----#"
      - "---######"
    status: solved
    solution: "uurRRdrrrddlllUlURRluLrdddrrruuulLdlluulldddRRurrurrdddlllUluuRRRldRulllulldRRRRlldRR"
    min_moves: 85
    min_pushes: 21
    rating:
      score: 54.8
      tier: medium
      revision: 2
      box_changes: 11
      dead_ends: 0.554
      detours: 2
      distance: 17
      luck: 10.247
      moves: 85
      traps: 26
    draw: 21000000

  - index: 22
    id: "9e058ce80b3035db"
    game: sokoban
    board:
      - "------####"
      - "------#--#"
      - "#######--#"
      - "#--##----#"
      - "#-$-#$$$-#"
      - "#@--....-#"
      - "#####--###"
      - "----####--"
    status: solved
    solution: "rrrrrrUUllDRddlUlllluurDldRRRRRuurrddLLLrrruLuruulDDDulDulD"
    min_moves: 59
    min_pushes: 20
    rating:
      score: 57.3
      tier: medium
      revision: 2
      box_changes: 9
      dead_ends: 0.642
      detours: 7
      distance: 6
      luck: 6.299
      moves: 59
      traps: 20
    draw: 22000000

  - index: 23
    id: "58628b4a2758f215"
    game: sokoban
    board:
      - "#########"
      - "#--$..$-#"
      - "#-@.----#"
      - "###-.-###"
      - "###-#--#-"
      - "#----$-#-"
      - "#-$##--#-"
      - "#--#####-"
      - "####-----"
    status: solved
    solution: "rruLrrdrruLLdddrddlUUUluRurrdLLdddllllddrUluRRRluuuuRDrruLdddrddlUUULulDruRurrdLLdlluuRDllluRRdrrdddllUU"
    min_moves: 104
    min_pushes: 26
    rating:
      score: 60.5
      tier: hard
      revision: 2
      box_changes: 14
      dead_ends: 0.553
      detours: 7
      distance: 16
      luck: 10.265
      moves: 104
      traps: 27
    draw: 23000002

  - index: 24
    id: "150f2f9f92fb8755"
    game: sokoban
    board:
      - "---#####--"
      - "####.-.###"
      - "#@-$-*$.-#"
      - "#---$--#-#"
      - "######---#"
      - "-----#####"
    status: solved
    solution: "drrRuurrDrrddllULURuLddrdrruuLrddlluUllLdRRurrrddllUluRllldlluRRR"
    min_moves: 65
    min_pushes: 17
    rating:
      score: 62.2
      tier: hard
      revision: 2
      box_changes: 10
      dead_ends: 0.73
      detours: 5
      distance: 7
      luck: 9.721
      moves: 65
      traps: 17
    draw: 24000000

  - index: 25
    id: "2053bf736182e778"
    game: sokoban
    board:
      - "----#####-"
      - "----#---##"
      - "#####.-*-#"
      - "#--$@*-.-#"
      - "#---##-$-#"
      - "######--##"
      - "-----#--#-"
      - "-----####-"
    status: solved
    solution: "RururDrddLUruLullddRDrddlUUrruulDDuuullddRluurrdLddrUldddrUUlullLdlluRRR"
    min_moves: 72
    min_pushes: 18
    rating:
      score: 65.8
      tier: hard
      revision: 2
      box_changes: 12
      dead_ends: 0.731
      detours: 7
      distance: 6
      luck: 8.569
      moves: 72
      traps: 22
    draw: 26000003

  - index: 26
    id: "c8d26b535c32f86e"
    game: sokoban
    board:
      - "----####"
      - "#####--#"
      - "#---$$-#"
      - "#--$..-#"
      - "###$..@#"
      - "--#--###"
      - "--####--"
    status: solved
    solution: "lluLulldRRRdrruLruulDLLrrrddllUdrruulDlluRldlluRRdrddlUrurrdLuruulDDlLuRdrruulDlllldRR"
    min_moves: 86
    min_pushes: 22
    rating:
      score: 66.3
      tier: hard
      revision: 2
      box_changes: 13
      dead_ends: 0.683
      detours: 6
      distance: 8
      luck: 11.27
      moves: 86
      traps: 23
    draw: 25000000

  - index: 27
    id: "17c843a4382a67aa"
    game: sokoban
    board:
      - "-----#####"
      - "----##---#"
      - "----#-$--#"
      - "###-#.$-##"
      - "#@###.-$#-"
      - "#---.$.-#-"
      - "#-$##.-##-"
      - "#--#####--"
      - "####------"
    status: solved
    solution: "drrrRdrUluuuRurrdLdLruulDlDDDrrUUddllllllddrUluRRRRuuururrdLdLrdLrdLLrruuuulDDD"
    min_moves: 79
    min_pushes: 24
    rating:
      score: 69.9
      tier: hard
      revision: 2
      box_changes: 12
      dead_ends: 0.901
      detours: 5
      distance: 14
      luck: 12.147
      moves: 79
      traps: 17
    draw: 27000001

  - index: 28
    id: "7476d75b23777751"
    game: sokoban
    board:
      - "---####--"
      - "---#--###"
      - "---#-.$-#"
      - "--##$*..#"
      - "###--$.-#"
      - "#--$--###"
      - "#-@--##--"
      - "######---"
    status: solved
    solution: "rruLurURuulDDDlddrUrUrruuLLDRllDRllddrUluRdrUluRuulDDrddlluRdrUUldlddlluRRdrUluRdrU"
    min_moves: 83
    min_pushes: 28
    rating:
      score: 71.8
      tier: hard
      revision: 2
      box_changes: 13
      dead_ends: 0.883
      detours: 6
      distance: 12
      luck: 14.773
      moves: 83
      traps: 30
    draw: 28000000

  - index: 29
    id: "313f15125b79defa"
    game: sokoban
    board:
      - "---####---"
      - "--##-.####"
      - "-##-...--#"
      - "##@$-.#--#"
      - "#-$$-##$-#"
      - "#--$-##--#"
      - "#---######"
      - "#####-----"
    status: solved
    solution: "DRllddrrUrUUddldlluuruRuRDrUrrrdddlUUruLLLdlluRRdllldlddrUrrUUluRdddlUdlluRRdrUUdlluRR"
    min_moves: 86
    min_pushes: 27
    rating:
      score: 74.0
      tier: hard
      revision: 2
      box_changes: 14
      dead_ends: 0.936
      detours: 4
      distance: 19
      luck: 15.922
      moves: 86
      traps: 42
    draw: 29000001

  - index: 30
    id: "c664f23ce8b7673e"
    game: sokoban
    board:
      - "------####"
      - "------#--#"
      - "####--#$-#"
      - "#--####--#"
      - "#---$..--#"
      - "##@-.$$#-#"
      - "-###$..--#"
      - "---#---###"
      - "---#####--"
    status: solved
    solution: "urRRRDLddrUrruuLLDurrddlLulLulldRRuRRddrruuLLdddllURRuuLDuLDlluRRdrrddllUdrruuururuulDDrdLrddL"
    min_moves: 94
    min_pushes: 31
    rating:
      score: 79.3
      tier: hard
      revision: 2
      box_changes: 18
      dead_ends: 0.876
      detours: 12
      distance: 7
      luck: 12.977
      moves: 94
      traps: 29
    draw: 30000002
