format: 1
recipe:
  game: sokoban
  seed: "mirror"
  revision: 2
  count: 8
  style: "symmetric"
  boxes: 2
  max_boxes: 4
levels:
  - index: 1
    id: "ae5c427aa4e92857"
    game: sokoban
    board:
      - "---######"
      - "---#----#"
      - "---#----#"
      - "#####$-##"
      - "#--##..#-"
      - "#--$.-$#-"
      - "#---.$@#-"
      - "#--#####-"
      - "####-----"
    status: solved
    solution: "LulLdlluurDrrruUruulldRddddLulllddrUluRRRdLullddrUluRRdrrrUUlDrdLuuuuurrdLDuulDD"
    min_moves: 80
    min_pushes: 22
    rating:
      score: 70.4
      tier: hard
      revision: 2
      box_changes: 11
      dead_ends: 0.71
      detours: 9
      distance: 4
      luck: 10.163
      moves: 80
      traps: 21
    draw: 1000000

  - index: 2
    id: "f354f60f4ebc93c5"
    game: sokoban
    board:
      - "--#####--"
      - "--#-@-#--"
      - "--#-#-#--"
      - "--#$#$#--"
      - "###.$.###"
      - "#---.---#"
      - "#---#---#"
      - "#########"
    status: solved
    solution: "ldDDuuurrdDDLdRdrruLdlUlLdlluRR"
    min_moves: 31
    min_pushes: 11
    rating:
      score: 42.4
      tier: medium
      revision: 2
      box_changes: 5
      dead_ends: 0.678
      detours: 3
      distance: 5
      luck: 2.585
      moves: 31
      traps: 3
    draw: 2000000

  - index: 3
    id: "194ba9df13112956"
    game: sokoban
    board:
      - "#######--"
      - "#----@#--"
      - "#-#$$$#--"
      - "#--.$.#--"
      - "####-####"
      - "--#.-.--#"
      - "--#---#-#"
      - "--#-----#"
      - "--#######"
    status: solved
    solution: "llDurrDLDDDrdLuuuuulllddrRlluurrDrDDDrddllURdrU"
    min_moves: 47
    min_pushes: 15
    rating:
      score: 38.8
      tier: easy
      revision: 2
      box_changes: 9
      dead_ends: 0.214
      detours: 3
      distance: 9
      luck: 2.322
      moves: 47
      traps: 5
    draw: 3000000

  - index: 4
    id: "2a71e964fcd716d9"
    game: sokoban
    board:
      - "####-####"
      - "#@-###--#"
      - "#-$.#.--#"
      - "#-$-#---#"
      - "##-----##"
      - "-#-----#-"
      - "-#######-"
    status: solved
    solution: "ddRluurDrDulldRdRUdRdrUU"
    min_moves: 24
    min_pushes: 9
    rating:
      score: 28.0
      tier: easy
      revision: 2
      box_changes: 7
      dead_ends: 0.207
      detours: 1
      distance: 7
      luck: 4.0
      moves: 24
      traps: 4
    draw: 4000002

  - index: 5
    id: "e2e999c340bc39fa"
    game: sokoban
    board:
      - "---####--"
      - "-###-@#--"
      - "-#--.-###"
      - "##-.-$--#"
      - "#-.-#$--#"
      - "#----$--#"
      - "###---###"
      - "--#---#--"
      - "--#####--"
    status: solved
    solution: "lddRllddrRUUdrruLLLLulDurrurDDrdrdLLLdlUUUluRdddrrUruLL"
    min_moves: 55
    min_pushes: 19
    rating:
      score: 31.9
      tier: easy
      revision: 2
      box_changes: 7
      dead_ends: 0.03
      detours: 4
      distance: 13
      luck: 0.748
      moves: 55
      traps: 3
    draw: 5000000

  - index: 6
    id: "075f9e18b19a8828"
    game: sokoban
    board:
      - "####--####"
      - "#--####--#"
      - "#-$------#"
      - "#--####--#"
      - "#-$-..---#"
      - "##--@---##"
      - "-########-"
    status: solved
    solution: "llUluuRRRRRllllDldRRdrrrruruuulDDrdLL"
    min_moves: 37
    min_pushes: 11
    rating:
      score: 25.0
      tier: easy
      revision: 2
      box_changes: 4
      dead_ends: 0.031
      detours: 3
      distance: 7
      luck: 0.0
      moves: 37
      traps: 0
    draw: 6000002

  - index: 7
    id: "f067f882ffa77e49"
    game: sokoban
    board:
      - "----#####"
      - "----#---#"
      - "--###-$-#"
      - "--#--$@##"
      - "###-#.$#-"
      - "#---..-#-"
      - "#-----##-"
      - "#--####--"
      - "####-----"
    status: solved
    solution: "LddrUluuurrdLulDDDrUddLdlluuuRRuurrdLulDDDrUluurrdLulDD"
    min_moves: 55
    min_pushes: 18
    rating:
      score: 42.0
      tier: medium
      revision: 2
      box_changes: 8
      dead_ends: 0.222
      detours: 2
      distance: 12
      luck: 7.34
      moves: 55
      traps: 10
    draw: 7000000

  - index: 8
    id: "5dc0f4526563c153"
    game: sokoban
    board:
      - "--######--"
      - "--#....#--"
      - "--#-$$@#--"
      - "####--####"
      - "#-$-$----#"
      - "#--------#"
      - "##########"
    status: solved
    solution: "ullDurrdLdddlluRRuuulldRDrUluRddddlUUUruLdddldlluRRdrUUUrdddrruLdlUUU"
    min_moves: 69
    min_pushes: 21
    rating:
      score: 45.5
      tier: medium
      revision: 2
      box_changes: 9
      dead_ends: 0.354
      detours: 4
      distance: 13
      luck: 3.515
      moves: 69
      traps: 6
    draw: 8000000
