format: 2
recipe:
  game: sokoban
  seed: 1
  revision: 3
  count: 2
  rules:
    - "exit"
    - "holes"
    - "ice"
    - "doors"
  size: "9x9"
  boxes: 3
  min_moves: 40
levels:
  - index: 1
    id: "b8ca57dfa881c1a8"
    game: sokoban
    rules:
      - "exit"
      - "holes"
      - "ice"
      - "doors"
    board:
      - "--######-"
      - "###----#-"
      - "#ED-$--#-"
      - "######O#-"
      - "####--=##"
      - "#~$~$@--#"
      - "#~~~-=--#"
      - "#########"
    ground:
      - "--######-"
      - "###----#-"
      - "#ED----#-"
      - "######O#-"
      - "####--=##"
      - "#~-~----#"
      - "#~~~-=--#"
      - "#########"
    status: solved
    solution: "ulDldluRrRRdrUllldrRurrUuululldRRurDDulllll"
    min_moves: 43
    min_pushes: 11
    rating:
      score: 54.3
      tier: medium
      revision: 2
      box_changes: 5
      dead_ends: 0.844
      detours: 0
      distance: 7
      luck: 5.17
      moves: 43
      traps: 12
    draw: 1000000

  - index: 2
    id: "25123de7c0834e21"
    game: sokoban
    rules:
      - "exit"
      - "holes"
      - "ice"
      - "doors"
    board:
      - "#########"
      - "#~~-O=--#"
      - "#~~-#$#-#"
      - "#-$@#---#"
      - "#-$-#O###"
      - "##--#D#--"
      - "-####E#--"
      - "----###--"
    ground:
      - "#########"
      - "#~~-O=--#"
      - "#~~-#-#-#"
      - "#---#---#"
      - "#---#O###"
      - "##--#D#--"
      - "-####E#--"
      - "----###--"
    status: solved
    solution: "ulddRdrUUUlurRlddrUluRRRRDDrruuLrddllddd"
    min_moves: 40
    min_pushes: 13
    rating:
      score: 47.6
      tier: medium
      revision: 2
      box_changes: 4
      dead_ends: 0.733
      detours: 0
      distance: 8
      luck: 9.533
      moves: 40
      traps: 17
    draw: 2000000
