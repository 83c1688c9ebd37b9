format: 1
recipe:
  game: sokoban
  seed: "mirror"
  revision: 2
  count: 8
  style: "symmetric"
  boxes: 3
  max_boxes: 4
levels:
  - index: 1
    id: "60c072ca58dad0da"
    game: sokoban
    board:
      - "------####"
      - "----###--#"
      - "---##-$--#"
      - "---#.-$--#"
      - "--##.--###"
      - "###--.##--"
      - "#--$@.#---"
      - "#--$-##---"
      - "#--###----"
      - "####------"
    status: solved
    solution: "dLruulDllddrUluRRRdLullddrUluRRdrUUruuuRlddrUrruulDrdLLLuRdrruulDrdLLulDD"
    min_moves: 73
    min_pushes: 24
    rating:
      score: 45.9
      tier: medium
      revision: 2
      box_changes: 8
      dead_ends: 0.28
      detours: 2
      distance: 16
      luck: 9.077
      moves: 73
      traps: 17
    draw: 1000000

  - index: 2
    id: "a4107808c7f5ee70"
    game: sokoban
    board:
      - "#######--"
      - "#-----###"
      - "#-###---#"
      - "#-###$$-#"
      - "#-##@.$##"
      - "#---..-#-"
      - "##----##-"
      - "-#--###--"
      - "-####----"
    status: solved
    solution: "dllluuuurrrrdDDuurrdLulullllddddrrrurUdlddrUrUUlDrdLLdlluluuuurrrrDDrruLdlDlddlluRlluuuurrrrDD"
    min_moves: 94
    min_pushes: 17
    rating:
      score: 51.5
      tier: medium
      revision: 2
      box_changes: 10
      dead_ends: 0.146
      detours: 4
      distance: 9
      luck: 2.229
      moves: 94
      traps: 5
    draw: 2000000

  - index: 3
    id: "cf73dc1ee30fab90"
    game: sokoban
    board:
      - "####-####"
      - "#--#-#--#"
      - "#--#-#--#"
      - "#--###--#"
      - "##.-.-.##"
      - "-#-$$$-#-"
      - "-##-@-##-"
      - "--#####--"
    status: solved
    solution: "lUdrrULuLrRlddlUlURlUluurDD"
    min_moves: 27
    min_pushes: 11
    rating:
      score: 46.4
      tier: medium
      revision: 2
      box_changes: 9
      dead_ends: 0.714
      detours: 3
      distance: 5
      luck: 5.755
      moves: 27
      traps: 9
    draw: 3000000

  - index: 4
    id: "d258332462f101d1"
    game: sokoban
    board:
      - "---####---"
      - "---#--#---"
      - "-###..###-"
      - "##-$$$--##"
      - "#--$..---#"
      - "#--####--#"
      - "#@--##---#"
      - "###----###"
      - "--######--"
    status: solved
    solution: "ruuRRRRurDlllURuulDDrdrruLdlUrrdrddlldllluluuuRdRUrrdLrrrddlUruLL"
    min_moves: 65
    min_pushes: 16
    rating:
      score: 52.5
      tier: medium
      revision: 2
      box_changes: 10
      dead_ends: 0.375
      detours: 6
      distance: 6
      luck: 3.415
      moves: 65
      traps: 7
    draw: 4000000

  - index: 5
    id: "8cf19d48f7240833"
    game: sokoban
    board:
      - "####-----"
      - "#--###---"
      - "#-@.-##--"
      - "##..--###"
      - "-#--$$--#"
      - "-##-$---#"
      - "--##--###"
      - "---#--#--"
      - "---####--"
    status: solved
    solution: "rdddRURDrruLLLdlUUdrruLLrddddrUUruLLdlU"
    min_moves: 39
    min_pushes: 16
    rating:
      score: 39.3
      tier: easy
      revision: 2
      box_changes: 7
      dead_ends: 0.413
      detours: 3
      distance: 10
      luck: 7.399
      moves: 39
      traps: 14
    draw: 5000000

  - index: 6
    id: "462910f47f49b536"
    game: sokoban
    board:
      - "#########"
      - "#--@#---#"
      - "#--**.--#"
      - "#-$-.$--#"
      - "##--#--##"
      - "-#######-"
    status: solved
    solution: "ldldRRluurDRRurrddldlUrruulDLddrUluLLulldRRlddrURRuurrdLrdLL"
    min_moves: 60
    min_pushes: 19
    rating:
      score: 59.1
      tier: medium
      revision: 2
      box_changes: 12
      dead_ends: 0.408
      detours: 8
      distance: 3
      luck: 4.322
      moves: 60
      traps: 6
    draw: 6000000

  - index: 7
    id: "c3cfbc22f53097d2"
    game: sokoban
    board:
      - "-####-####"
      - "##--###--#"
      - "#.--$----#"
      - "#.@-##$--#"
      - "#.--$----#"
      - "##--###--#"
      - "-####-####"
    status: solved
    solution: "urRRRlllddRRRUrrdLLLLLLrrrrurruulDLLLLLrrrrrDrdLLLLLdlUruL"
    min_moves: 58
    min_pushes: 27
    rating:
      score: 34.2
      tier: easy
      revision: 2
      box_changes: 7
      dead_ends: 0.091
      detours: 7
      distance: 13
      luck: 1.0
      moves: 58
      traps: 1
    draw: 7000000

  - index: 8
    id: "4774424e9d3b6280"
    game: sokoban
    board:
      - "-#####---"
      - "-#---####"
      - "-#@$$#--#"
      - "###.-.--#"
      - "#-$$#---#"
      - "#--.-.###"
      - "#--#---#-"
      - "####---#-"
      - "---#####-"
    status: solved
    solution: "urrDulldRdRRdrruulDrdLullluurDldRRDDllUUddlluRdrrruullDuruulDrdrdrruLdldlddrU"
    min_moves: 77
    min_pushes: 18
    rating:
      score: 65.0
      tier: hard
      revision: 2
      box_changes: 10
      dead_ends: 0.747
      detours: 5
      distance: 8
      luck: 11.07
      moves: 77
      traps: 17
    draw: 8000000
