format: 1
recipe:
  game: sokoban
  seed: 16
  revision: 1
  count: 4
  curve: "easy..medium"
  rerolls:
    - 2
    - 2
    - 4
levels:
  - index: 1
    id: "fec1e2d9cab0ac15"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "#--#######"
      - "#---$-####"
      - "#@--$---##"
      - "#-.#----##"
      - "####.#####"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "rrRdrruLuLLrDDullluurDD"
    min_moves: 23
    min_pushes: 8
    rating:
      score: 21.0
      tier: easy
      box_changes: 4
      dead_ends: 0.157
      detours: 1
      distance: 6
      luck: 0.848
      moves: 23
      traps: 2
    draw: 1000000

  - index: 2
    id: "a23dd75f2686bd68"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "#####.####"
      - "###--.--##"
      - "##-$.$-@##"
      - "##---#####"
      - "##-$######"
      - "##--######"
      - "##########"
      - "##########"
    status: solved
    solution: "lullddlluRdrUluRdRUrrdLLullddrUdllddrUUluRuR"
    min_moves: 44
    min_pushes: 12
    rating:
      score: 33.9
      tier: easy
      box_changes: 6
      dead_ends: 0.275
      detours: 1
      distance: 10
      luck: 1.585
      moves: 44
      traps: 3
    draw: 2002002

  - index: 3
    id: "41dedc0eed90b814"
    game: sokoban
    board:
      - "##########"
      - "####.@####"
      - "###-$$-###"
      - "###-.--###"
      - "###-$.####"
      - "#####--###"
      - "#####--###"
      - "####.$-###"
      - "##########"
      - "##########"
    status: solved
    solution: "DulDlddRUUrrdLDDrddLUU"
    min_moves: 22
    min_pushes: 11
    rating:
      score: 45.9
      tier: medium
      box_changes: 8
      dead_ends: 0.782
      detours: 3
      distance: 5
      luck: 8.585
      moves: 22
      traps: 13
    draw: 3000000

  - index: 4
    id: "a90d6243e0bc3722"
    game: sokoban
    board:
      - "##########"
      - "##@-######"
      - "##$$######"
      - "##-.######"
      - "##$----###"
      - "##-..---##"
      - "#-$-#---##"
      - "#--.######"
      - "##########"
      - "##########"
    status: solved
    solution: "rDDlDRdddlluRdrUlURuulDDrRRuLdlddlluRdrUluuuruulDDDDDldRuuRUrrdLrdrruLL"
    min_moves: 71
    min_pushes: 26
    rating:
      score: 59.5
      tier: medium
      box_changes: 15
      dead_ends: 0.737
      detours: 6
      distance: 14
      luck: 8.526
      moves: 71
      traps: 19
    draw: 4001001
