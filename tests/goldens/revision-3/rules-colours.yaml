format: 2
recipe:
  game: sokoban
  seed: 1
  revision: 3
  count: 4
  rules:
    - "ice"
    - "colours"
  scores: "10..40"
levels:
  - index: 1
    id: "cecf3befc640849a"
    game: sokoban
    rules:
      - "ice"
      - "colours"
    board:
      - "---####"
      - "####--#"
      - "#-r-G-#"
      - "#-#R--#"
      - "#@g~~~#"
      - "#######"
    ground:
      - "---####"
      - "####--#"
      - "#-r---#"
      - "#-#---#"
      - "#-g~~~#"
      - "#######"
    status: solved
    solution: "rruuulDDrdLUruL"
    min_moves: 15
    min_pushes: 5
    rating:
      score: 11.3
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.0
      detours: 0
      distance: 5
      luck: 0.0
      moves: 15
      traps: 0
    draw: 1000000

  - index: 2
    id: "815ce72bd66ce2f2"
    game: sokoban
    rules:
      - "ice"
      - "colours"
    board:
      - "########"
      - "#~~~gr-#"
      - "#~~~-@-#"
      - "##R-G#-#"
      - "-#---#-#"
      - "-###---#"
      - "---#####"
    ground:
      - "########"
      - "#~~~gr-#"
      - "#~~~---#"
      - "##---#-#"
      - "-#---#-#"
      - "-###---#"
      - "---#####"
    status: solved
    solution: "lDldlUuluRRdrrdddllUUU"
    min_moves: 22
    min_pushes: 5
    rating:
      score: 18.9
      tier: beginner
      revision: 2
      box_changes: 3
      dead_ends: 0.19
      detours: 1
      distance: 5
      luck: 0.0
      moves: 22
      traps: 0
    draw: 2000000

  - index: 3
    id: "deb16d4013af2614"
    game: sokoban
    rules:
      - "ice"
      - "colours"
    board:
      - "---####-"
      - "---#~~##"
      - "####~~-#"
      - "#---~~g#"
      - "#-GB#~b#"
      - "#----@-#"
      - "########"
    ground:
      - "---####-"
      - "---#~~##"
      - "####~~-#"
      - "#---~~g#"
      - "#---#~b#"
      - "#------#"
      - "########"
    status: solved
    solution: "llUdlluurRddlUluRRrurdrDuldR"
    min_moves: 28
    min_pushes: 7
    rating:
      score: 28.6
      tier: easy
      revision: 2
      box_changes: 4
      dead_ends: 0.391
      detours: 0
      distance: 6
      luck: 1.0
      moves: 28
      traps: 1
    draw: 3000000

  - index: 4
    id: "0f448478d6dda5ad"
    game: sokoban
    rules:
      - "ice"
      - "colours"
    board:
      - "--####----"
      - "--#--#----"
      - "###B-#----"
      - "#----#####"
      - "#gbg-G-~~#"
      - "######-~~#"
      - "-----#-G-#"
      - "-----#@--#"
      - "-----#####"
    ground:
      - "--####----"
      - "--#--#----"
      - "###--#----"
      - "#----#####"
      - "#gbg---~~#"
      - "######-~~#"
      - "-----#---#"
      - "-----#---#"
      - "-----#####"
    status: solved
    solution: "rUluuLLLLrruuulDDrdLrrrdruLLLL"
    min_moves: 30
    min_pushes: 12
    rating:
      score: 39.1
      tier: easy
      revision: 2
      box_changes: 4
      dead_ends: 0.786
      detours: 0
      distance: 12
      luck: 6.322
      moves: 30
      traps: 10
    draw: 4000000
