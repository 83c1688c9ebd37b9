format: 1
recipe:
  game: sokoban
  seed: 1
  revision: 2
  count: 3
  room:
    - " ######"
    - "##    #"
    - "#  .# ##"
    - "# ?.  ?#"
    - "# ?   ?#"
    - "########"
  difficulty: easy
levels:
  - index: 1
    id: "4300ee3b0b9bc0ed"
    game: sokoban
    board:
      - "-######-"
      - "##----#-"
      - "#--.#-##"
      - "#@-.$$-#"
      - "#-#----#"
      - "########"
    status: solved
    solution: "rrdrrULdlUluurrrDulllddrrdrruLL"
    min_moves: 31
    min_pushes: 6
    rating:
      score: 25.1
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.0
      detours: 1
      distance: 4
      luck: 0.0
      moves: 31
      traps: 0
    draw: 1000000

  - index: 2
    id: "76a2f9271bbde9f0"
    game: sokoban
    board:
      - "-######-"
      - "##----#-"
      - "#--.#$##"
      - "#@#.-$-#"
      - "#------#"
      - "########"
    status: solved
    solution: "drrrrruLLdlUdlluururrrDullldlddrrrrruLL"
    min_moves: 39
    min_pushes: 6
    rating:
      score: 24.0
      tier: easy
      revision: 2
      box_changes: 2
      dead_ends: 0.0
      detours: 0
      distance: 6
      luck: 0.0
      moves: 39
      traps: 0
    draw: 2000003

  - index: 3
    id: "1325ff22842c03ac"
    game: sokoban
    board:
      - "-######-"
      - "##----#-"
      - "#-@.#$##"
      - "#-#.$--#"
      - "#------#"
      - "########"
    status: solved
    solution: "rddrruLdlUdlluururrrDullldlddrrrrruLL"
    min_moves: 37
    min_pushes: 5
    rating:
      score: 24.7
      tier: easy
      revision: 2
      box_changes: 2
      dead_ends: 0.0
      detours: 0
      distance: 5
      luck: 0.0
      moves: 37
      traps: 0
    draw: 3000003
