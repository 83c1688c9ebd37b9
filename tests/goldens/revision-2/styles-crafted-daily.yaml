format: 1
recipe:
  game: sokoban
  seed: "2027-03-01"
  revision: 2
  count: 4
  style: "crafted"
levels:
  - index: 1
    id: "fc966bb1ddd4ac26"
    game: sokoban
    board:
      - "######---"
      - "#----##--"
      - "#--..-#--"
      - "#-$..$###"
      - "#--#$---#"
      - "#--#-$@-#"
      - "#####--##"
      - "----####-"
    status: solved
    solution: "dlUlURlUlullddrUruurDrDLddrUdrruLLdlUULuullddRluRurrDrDDlUdrrddlUruLdlU"
    min_moves: 71
    min_pushes: 23
    rating:
      score: 52.6
      tier: medium
      revision: 2
      box_changes: 16
      dead_ends: 0.313
      detours: 6
      distance: 11
      luck: 7.415
      moves: 71
      traps: 16
    draw: 1000000

  - index: 2
    id: "c0dffe3277fa2f02"
    game: sokoban
    board:
      - "######--"
      - "#-.--#--"
      - "#-*@-###"
      - "##*##--#"
      - "#-.##--#"
      - "#---$$-#"
      - "#------#"
      - "########"
    status: solved
    solution: "ulldRDDlddrrrrUdlluRdllluRuuuurrdLulDDDlddrUUUUddddrruLdlUUUddrrdrruLLLdlUUdrrrruulDrdLLLdlU"
    min_moves: 92
    min_pushes: 28
    rating:
      score: 58.6
      tier: medium
      revision: 2
      box_changes: 9
      dead_ends: 0.69
      detours: 9
      distance: 10
      luck: 1.737
      moves: 92
      traps: 4
    draw: 2000000

  - index: 3
    id: "a9758d74f1b96c32"
    game: sokoban
    board:
      - "####------"
      - "#--#######"
      - "#@-#-----#"
      - "#-*$.-*$.#"
      - "#--#--#--#"
      - "####--#--#"
      - "---#--####"
      - "---####---"
    status: solved
    solution: "ddrURRurDurrDLrrddlUruulldRullldRRllllluurDldRRRurrdLLLrddrUluurrdLrurrDLddrU"
    min_moves: 77
    min_pushes: 22
    rating:
      score: 74.4
      tier: hard
      revision: 2
      box_changes: 11
      dead_ends: 0.736
      detours: 10
      distance: 2
      luck: 7.007
      moves: 77
      traps: 17
    draw: 3000000

  - index: 4
    id: "f33eb5486be4114d"
    game: sokoban
    board:
      - "--#####--"
      - "-##---##-"
      - "##--#--#-"
      - "#-$.*--##"
      - "#-.*#---#"
      - "##$@#---#"
      - "-#--#####"
      - "-####----"
    status: solved
    solution: "UURRurDllldlluRRdddlUruuRRuullDDrrddrruLdlUUlluurrDrDLLrddrruLdlUruL"
    min_moves: 68
    min_pushes: 22
    rating:
      score: 76.5
      tier: hard
      revision: 2
      box_changes: 10
      dead_ends: 0.779
      detours: 8
      distance: 2
      luck: 19.365
      moves: 68
      traps: 33
    draw: 4000000
