format: 1
recipe:
  game: sokoban
  seed: 1
  revision: 2
  count: 4
  style: "crafted"
  boxes: 2
  max_boxes: 3
  scores: "25..45"
  breathers: 3
levels:
  - index: 1
    id: "4600d50f3a762627"
    game: sokoban
    board:
      - "-#######"
      - "##-----#"
      - "#-$*-#-#"
      - "#--#.--#"
      - "##---@##"
      - "-######-"
    status: solved
    solution: "luuullDRurDurrddldlllUluR"
    min_moves: 25
    min_pushes: 5
    rating:
      score: 26.5
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.111
      detours: 1
      distance: 3
      luck: 0.585
      moves: 25
      traps: 1
    draw: 1000000

  - index: 2
    id: "2369e87260cdf488"
    game: sokoban
    board:
      - "--####--"
      - "###-@###"
      - "#--$-..#"
      - "#-$-####"
      - "##---#--"
      - "-#---#--"
      - "-#####--"
    status: solved
    solution: "lDDulldRddrruLUluRRRlldddlUUluRRR"
    min_moves: 33
    min_pushes: 13
    rating:
      score: 32.5
      tier: easy
      revision: 2
      box_changes: 5
      dead_ends: 0.206
      detours: 3
      distance: 7
      luck: 4.0
      moves: 33
      traps: 4
    draw: 2000000

  - index: 3
    id: "5eda79d0d7046edb"
    game: sokoban
    board:
      - "----####-"
      - "#####--#-"
      - "#--$...##"
      - "#-#$#---#"
      - "#@-$----#"
      - "######--#"
      - "-----####"
    status: solved
    solution: "uurRRlllddrRUdlluurRddRRurrddlUU"
    min_moves: 32
    min_pushes: 9
    rating:
      score: 22.8
      tier: easy
      revision: 2
      box_changes: 4
      dead_ends: 0.29
      detours: 0
      distance: 9
      luck: 0.0
      moves: 32
      traps: 0
    draw: 3000000

  - index: 4
    id: "8928a219221a0062"
    game: sokoban
    board:
      - "########"
      - "#--##--#"
      - "#--$---#"
      - "#.#*-.-#"
      - "#@-$---#"
      - "##--####"
      - "-####---"
    status: solved
    solution: "uurRRlllddrRUdlluurRdrrdLulullddrdrUrrruuulDLLLulD"
    min_moves: 50
    min_pushes: 12
    rating:
      score: 44.5
      tier: medium
      revision: 2
      box_changes: 6
      dead_ends: 0.531
      detours: 2
      distance: 8
      luck: 2.848
      moves: 50
      traps: 8
    draw: 4000001
