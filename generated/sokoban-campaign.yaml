format: 2
recipe:
  game: sokoban
  seed: "campaign"
  revision: 3
  size: "9x9"
  breathers: 4
  worlds:
    - name: "First push"
      count: 1
      style: "crafted"
      size: "6x6"
      boxes: 1
      max_moves: 6
      min_pushes: 2
    - name: "The long way"
      count: 2
      style: "crafted"
      idea: "detour"
      difficulty: beginner
    - name: "Make way"
      count: 2
      style: "crafted"
      idea: "make-way"
      difficulty: beginner
    - name: "Let go"
      count: 2
      style: "crafted"
      idea: "leave-goal"
      difficulty: beginner
    - name: "Cellar"
      count: 9
      style: "crafted"
      boxes: 2
      max_boxes: 3
      max_walk: 12
      scores: "22..48"
    - name: "Way out"
      count: 6
      rules:
        - "exit"
      boxes: 1
      max_boxes: 2
      max_walk: 12
      scores: "8..44"
    - name: "Mine"
      count: 6
      rules:
        - "holes"
      boxes: 2
      max_boxes: 3
      max_walk: 12
      scores: "10..48"
    - name: "Glacier"
      count: 6
      rules:
        - "ice"
      boxes: 1
      max_boxes: 3
      max_walk: 12
      scores: "10..52"
    - name: "Vault"
      count: 6
      rules:
        - "doors"
      boxes: 2
      max_boxes: 3
      max_walk: 12
      scores: "12..54"
    - name: "Ruin"
      count: 6
      rules:
        - "cracks"
      boxes: 1
      max_boxes: 3
      max_walk: 12
      scores: "12..56"
    - name: "Gallery"
      count: 6
      rules:
        - "colours"
      boxes: 2
      max_boxes: 3
      max_walk: 12
      scores: "14..58"
    - name: "Freight yard"
      count: 6
      rules:
        - "chains"
      boxes: 2
      max_boxes: 3
      max_walk: 12
      scores: "14..60"
    - name: "Attic"
      count: 6
      rules:
        - "spare-boxes"
      boxes: 2
      max_boxes: 3
      max_walk: 12
      scores: "14..62"
    - name: "Summit"
      count: 6
      rules:
        - "exit"
        - "holes"
        - "ice"
        - "doors"
      boxes: 3
      max_walk: 12
      scores: "50..72"
  rerolls: [9, 24]
levels:
  - index: 1
    id: "b77339a0583c6f12"
    game: sokoban
    world: "First push"
    board:
      - "####-"
      - "#@-#-"
      - "#-$##"
      - "#--.#"
      - "#####"
    status: solved
    solution: "rDldR"
    min_moves: 5
    min_pushes: 2
    rating:
      score: 1.9
      tier: beginner
      revision: 2
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 2
      luck: 0.0
      moves: 5
      traps: 0
    draw: 1000002

  - index: 2
    id: "0dc592354d09c0c5"
    game: sokoban
    world: "The long way"
    board:
      - "#####---"
      - "#---####"
      - "#--$.$.#"
      - "####-###"
      - "---#@#--"
      - "---###--"
    status: solved
    solution: "uuRlLulldRR"
    min_moves: 11
    min_pushes: 4
    ideas:
      - "detour"
    rating:
      score: 13.7
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.143
      detours: 1
      distance: 2
      luck: 0.0
      moves: 11
      traps: 0
    draw: 1000000

  - index: 3
    id: "6654cb6b529c3fcf"
    game: sokoban
    world: "The long way"
    board:
      - "#####--"
      - "#---###"
      - "#--$-@#"
      - "###.###"
      - "--###--"
    status: solved
    solution: "lLulldRurD"
    min_moves: 10
    min_pushes: 3
    ideas:
      - "detour"
    rating:
      score: 16.2
      tier: beginner
      revision: 2
      box_changes: 1
      dead_ends: 0.2
      detours: 1
      distance: 1
      luck: 1.0
      moves: 10
      traps: 1
    draw: 2000000

  - index: 4
    id: "64f40759b788ef8e"
    game: sokoban
    world: "Make way"
    board:
      - "--####--"
      - "--#-@##-"
      - "###-$-##"
      - "#--.-$-#"
      - "#--.---#"
      - "########"
    status: solved
    solution: "DrDLrrdLL"
    min_moves: 9
    min_pushes: 5
    ideas:
      - "make-way"
    rating:
      score: 10.8
      tier: beginner
      revision: 2
      box_changes: 4
      dead_ends: 0.186
      detours: 0
      distance: 5
      luck: 1.322
      moves: 9
      traps: 3
    draw: 1000000

  - index: 5
    id: "a7e102d74d3f7dbf"
    game: sokoban
    world: "Make way"
    board:
      - "---####-"
      - "####--##"
      - "#---$@-#"
      - "#-##---#"
      - "#--$..-#"
      - "########"
    status: solved
    solution: "ulDlllddrRRUruulDD"
    min_moves: 18
    min_pushes: 4
    ideas:
      - "make-way"
    rating:
      score: 19.5
      tier: beginner
      revision: 2
      box_changes: 3
      dead_ends: 0.25
      detours: 1
      distance: 4
      luck: 0.585
      moves: 18
      traps: 1
    draw: 2000000

  - index: 6
    id: "2867960ee12c7657"
    game: sokoban
    world: "Let go"
    board:
      - "-####--"
      - "##--###"
      - "#@$---#"
      - "#-*--.#"
      - "#######"
    status: solved
    solution: "dRRRululD"
    min_moves: 9
    min_pushes: 4
    ideas:
      - "detour"
      - "leave-goal"
    rating:
      score: 10.6
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.389
      detours: 0
      distance: 4
      luck: 0.415
      moves: 9
      traps: 1
    draw: 1000000

  - index: 7
    id: "a9bcb3bbe509503b"
    game: sokoban
    world: "Let go"
    board:
      - "####--"
      - "#@-###"
      - "#*$--#"
      - "#----#"
      - "#.####"
      - "###---"
    status: solved
    solution: "DDrruL"
    min_moves: 6
    min_pushes: 3
    ideas:
      - "detour"
      - "leave-goal"
    rating:
      score: 10.4
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.455
      detours: 0
      distance: 3
      luck: 2.17
      moves: 6
      traps: 3
    draw: 2000000

  - index: 8
    id: "0c0fdddca03e1bcf"
    game: sokoban
    world: "Cellar"
    board:
      - "--#####-"
      - "-##---##"
      - "##--#--#"
      - "#--@---#"
      - "#--$.$##"
      - "###-.-#-"
      - "--#####-"
    status: solved
    solution: "ldRdrrUUlluurrDrdLLDlluurDldR"
    min_moves: 29
    min_pushes: 7
    rating:
      score: 22.7
      tier: easy
      revision: 2
      box_changes: 4
      dead_ends: 0.091
      detours: 1
      distance: 7
      luck: 0.585
      moves: 29
      traps: 1
    draw: 1000000

  - index: 9
    id: "f3214a41f8934b34"
    game: sokoban
    world: "Cellar"
    board:
      - "--#####-"
      - "--#---##"
      - "###----#"
      - "#--$---#"
      - "#--@#--#"
      - "###--#-#"
      - "--#-.$.#"
      - "--######"
    status: solved
    solution: "luRRRdrddLruuluurDDD"
    min_moves: 20
    min_pushes: 7
    rating:
      score: 24.7
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.462
      detours: 0
      distance: 7
      luck: 4.907
      moves: 20
      traps: 7
    draw: 2001000

  - index: 10
    id: "54d334d1d52f00d1"
    game: sokoban
    world: "Cellar"
    board:
      - "-######-"
      - "-#----#-"
      - "##-##-##"
      - "#-*-$.-#"
      - "#-@##--#"
      - "#------#"
      - "########"
    status: solved
    solution: "drrruuuullldDrRlllddrU"
    min_moves: 22
    min_pushes: 3
    rating:
      score: 29.2
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.04
      detours: 1
      distance: 1
      luck: 0.0
      moves: 22
      traps: 0
    draw: 3000000

  - index: 11
    id: "f633812e54c08b2f"
    game: sokoban
    world: "Cellar"
    board:
      - "--####"
      - "--#--#"
      - "###--#"
      - "#.*$@#"
      - "###--#"
      - "--####"
    status: solved
    solution: "dlULrruulDrdL"
    min_moves: 13
    min_pushes: 4
    rating:
      score: 16.0
      tier: beginner
      revision: 2
      box_changes: 3
      dead_ends: 0.0
      detours: 1
      distance: 2
      luck: 0.0
      moves: 13
      traps: 0
    draw: 4000000

  - index: 12
    id: "dbfc3d5b914fce5d"
    game: sokoban
    world: "Cellar"
    board:
      - "####----"
      - "#--#####"
      - "#--$---#"
      - "#--*.@-#"
      - "###---##"
      - "--#####-"
    status: solved
    solution: "ulLrddlUlluurDldRRdrruulLdlluurDldR"
    min_moves: 35
    min_pushes: 8
    rating:
      score: 36.0
      tier: easy
      revision: 2
      box_changes: 4
      dead_ends: 0.172
      detours: 1
      distance: 4
      luck: 2.415
      moves: 35
      traps: 3
    draw: 5000001

  - index: 13
    id: "d8c8c81151f70f24"
    game: sokoban
    world: "Cellar"
    board:
      - "--####--"
      - "###--#--"
      - "#--@-###"
      - "#--.$.-#"
      - "##--*--#"
      - "-###$#-#"
      - "---#---#"
      - "---#####"
    status: solved
    solution: "ddRUrrdddllUUddrruuLuLLuurDldRlulldR"
    min_moves: 36
    min_pushes: 10
    rating:
      score: 39.5
      tier: easy
      revision: 2
      box_changes: 7
      dead_ends: 0.151
      detours: 3
      distance: 4
      luck: 2.585
      moves: 36
      traps: 3
    draw: 6000000

  - index: 14
    id: "e6b4b6d196018595"
    game: sokoban
    world: "Cellar"
    board:
      - "---#####-"
      - "---#---##"
      - "####----#"
      - "#--$$#.-#"
      - "#---$..##"
      - "##----@#-"
      - "-#######-"
    status: solved
    solution: "llluRRdrUUruLulldDLdlluRRddrruLLrrruuulldRurDllDldRRllulldRRR"
    min_moves: 61
    min_pushes: 17
    rating:
      score: 42.8
      tier: medium
      revision: 2
      box_changes: 7
      dead_ends: 0.204
      detours: 5
      distance: 9
      luck: 2.755
      moves: 61
      traps: 4
    draw: 7000001

  - index: 15
    id: "0b1eddcf210874fa"
    game: sokoban
    world: "Cellar"
    board:
      - "#######-"
      - "#-$..@#-"
      - "#--$.-#-"
      - "##--$###"
      - "-##----#"
      - "--##---#"
      - "---#####"
    status: solved
    solution: "ldDldRdrruLdlUUUdlluRlluR"
    min_moves: 25
    min_pushes: 8
    rating:
      score: 28.7
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.293
      detours: 2
      distance: 4
      luck: 1.814
      moves: 25
      traps: 4
    draw: 8000000

  - index: 16
    id: "5d0a6861a959fdb9"
    game: sokoban
    world: "Cellar"
    board:
      - "-#######-"
      - "-#.-.$.#-"
      - "##-$#--##"
      - "#-$-#---#"
      - "#---@---#"
      - "#--###--#"
      - "####-####"
    status: solved
    solution: "ruuruLLLDlDldRRRRurrddlUruLululldDldRRRUUruLrddrddlUUU"
    min_moves: 54
    min_pushes: 21
    rating:
      score: 48.0
      tier: medium
      revision: 2
      box_changes: 6
      dead_ends: 0.275
      detours: 7
      distance: 5
      luck: 5.415
      moves: 54
      traps: 8
    draw: 9000000

  - index: 17
    id: "6051d32220e16d21"
    game: sokoban
    rules:
      - "exit"
    world: "Way out"
    board:
      - "---#####-"
      - "####---##"
      - "#@$----E#"
      - "#--######"
      - "####-----"
    ground:
      - "---#####-"
      - "####---##"
      - "#------E#"
      - "#--######"
      - "####-----"
    status: solved
    solution: "RRRurrdr"
    min_moves: 8
    min_pushes: 3
    rating:
      score: 8.5
      tier: beginner
      revision: 2
      box_changes: 1
      dead_ends: 0.2
      detours: 0
      distance: 2
      luck: 0.0
      moves: 8
      traps: 0
    draw: 1000000

  - index: 18
    id: "701b2473d1cff6a9"
    game: sokoban
    rules:
      - "exit"
    world: "Way out"
    board:
      - "-#######"
      - "##-----#"
      - "#E-$-$@#"
      - "##--..-#"
      - "-#######"
    ground:
      - "-#######"
      - "##-----#"
      - "#E-----#"
      - "##--..-#"
      - "-#######"
    status: solved
    solution: "ulDlulDldRlul"
    min_moves: 13
    min_pushes: 3
    rating:
      score: 16.5
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.3
      detours: 0
      distance: 3
      luck: 0.737
      moves: 13
      traps: 2
    draw: 2000000

  - index: 19
    id: "26b956be052c3f1d"
    game: sokoban
    rules:
      - "exit"
    world: "Way out"
    board:
      - "---###-"
      - "####E##"
      - "#-@.--#"
      - "#-$.--#"
      - "#--$#-#"
      - "###---#"
      - "--#####"
    ground:
      - "---###-"
      - "####E##"
      - "#--.--#"
      - "#--.--#"
      - "#---#-#"
      - "###---#"
      - "--#####"
    status: solved
    solution: "ldRRurrdddllUUddrruuLuu"
    min_moves: 23
    min_pushes: 3
    rating:
      score: 22.6
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.077
      detours: 1
      distance: 3
      luck: 0.0
      moves: 23
      traps: 0
    draw: 3000000

  - index: 20
    id: "e446583923e57276"
    game: sokoban
    rules:
      - "exit"
    world: "Way out"
    board:
      - "----###"
      - "#####E#"
      - "#@.-.-#"
      - "#--$$-#"
      - "#-----#"
      - "#######"
    ground:
      - "----###"
      - "#####E#"
      - "#-.-.-#"
      - "#-----#"
      - "#-----#"
      - "#######"
    status: solved
    solution: "rddrrULdlUrrruu"
    min_moves: 15
    min_pushes: 3
    rating:
      score: 14.4
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.0
      detours: 0
      distance: 3
      luck: 0.0
      moves: 15
      traps: 0
    draw: 4000000

  - index: 21
    id: "81f84bd7b72fe0ed"
    game: sokoban
    rules:
      - "exit"
    world: "Way out"
    board:
      - "####-----"
      - "#--#-----"
      - "#-$######"
      - "#----$-E#"
      - "#--..--##"
      - "#--##@-#-"
      - "########-"
    ground:
      - "####-----"
      - "#--#-----"
      - "#--######"
      - "#------E#"
      - "#--..--##"
      - "#--##--#-"
      - "########-"
    status: solved
    solution: "ruuLLdlluluurDDldRRRuLdlluurDldRurrrrdLrur"
    min_moves: 42
    min_pushes: 11
    rating:
      score: 36.5
      tier: easy
      revision: 2
      box_changes: 4
      dead_ends: 0.433
      detours: 1
      distance: 9
      luck: 3.229
      moves: 42
      traps: 7
    draw: 5000000

  - index: 22
    id: "75e7d3b3bb39173f"
    game: sokoban
    rules:
      - "exit"
    world: "Way out"
    board:
      - "-########"
      - "-#-.-@--#"
      - "##-#.---#"
      - "#-$--#E##"
      - "#--$-###-"
      - "#--###---"
      - "####-----"
    ground:
      - "-########"
      - "-#-.----#"
      - "##-#.---#"
      - "#----#E##"
      - "#----###-"
      - "#--###---"
      - "####-----"
    status: solved
    solution: "llldDlddrUluRuurrdddLruuullddRdrUUdlllddrUluRRdrUlluurRRdrruLLLrrdd"
    min_moves: 67
    min_pushes: 16
    rating:
      score: 42.6
      tier: medium
      revision: 2
      box_changes: 5
      dead_ends: 0.193
      detours: 3
      distance: 10
      luck: 3.755
      moves: 67
      traps: 6
    draw: 6000000

  - index: 23
    id: "e53d63651bae472b"
    game: sokoban
    rules:
      - "holes"
    world: "Mine"
    board:
      - "--####--"
      - "--#--###"
      - "###@$O.#"
      - "#---$###"
      - "#----#--"
      - "######--"
    ground:
      - "--####--"
      - "--#--###"
      - "###--O.#"
      - "#----###"
      - "#----#--"
      - "######--"
    status: solved
    solution: "RlddrUluRR"
    min_moves: 10
    min_pushes: 4
    rating:
      score: 11.5
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.0
      detours: 1
      distance: 2
      luck: 0.0
      moves: 10
      traps: 0
    draw: 1000000

  - index: 24
    id: "8827251fd0c12e66"
    game: sokoban
    rules:
      - "holes"
    world: "Mine"
    board:
      - "--#####"
      - "###---#"
      - "#-@-#-#"
      - "#$-$--#"
      - "#O#####"
      - "#.#----"
      - "###----"
    ground:
      - "--#####"
      - "###---#"
      - "#---#-#"
      - "#-----#"
      - "#O#####"
      - "#.#----"
      - "###----"
    status: solved
    solution: "lDrururrddlLLulDD"
    min_moves: 17
    min_pushes: 5
    rating:
      score: 18.9
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.1
      detours: 1
      distance: 2
      luck: 0.0
      moves: 17
      traps: 0
    draw: 2001000

  - index: 25
    id: "507d6e6e3673fcf8"
    game: sokoban
    rules:
      - "holes"
    world: "Mine"
    board:
      - "####----"
      - "#@-#----"
      - "#--###--"
      - "#-$--#--"
      - "#--#-###"
      - "#-$--O.#"
      - "########"
    ground:
      - "####----"
      - "#--#----"
      - "#--###--"
      - "#----#--"
      - "#--#-###"
      - "#----O.#"
      - "########"
    status: solved
    solution: "rdDlddRRRuullDldRRRR"
    min_moves: 20
    min_pushes: 9
    rating:
      score: 24.7
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.344
      detours: 1
      distance: 4
      luck: 1.585
      moves: 20
      traps: 2
    draw: 3000000

  - index: 26
    id: "aef18960b1b19557"
    game: sokoban
    rules:
      - "holes"
    world: "Mine"
    board:
      - "####-----"
      - "#-@#-####"
      - "#$-###--#"
      - "#-$O$---#"
      - "#O###---#"
      - "#.#-#####"
      - "###------"
    ground:
      - "####-----"
      - "#--#-####"
      - "#--###--#"
      - "#--O----#"
      - "#O###---#"
      - "#.#-#####"
      - "###------"
    status: solved
    solution: "lDDRrRRdrruLLLLLulDD"
    min_moves: 20
    min_pushes: 12
    rating:
      score: 19.3
      tier: beginner
      revision: 2
      box_changes: 3
      dead_ends: 0.0
      detours: 4
      distance: 3
      luck: 0.0
      moves: 20
      traps: 0
    draw: 4000000

  - index: 27
    id: "5c42bacbc707e3d4"
    game: sokoban
    rules:
      - "holes"
    world: "Mine"
    board:
      - "####-----"
      - "#-@#####-"
      - "#-$#---#-"
      - "#--#..$#-"
      - "#-$O---##"
      - "#####---#"
      - "----#---#"
      - "----#####"
    ground:
      - "####-----"
      - "#--#####-"
      - "#--#---#-"
      - "#--#..-#-"
      - "#--O---##"
      - "#####---#"
      - "----#---#"
      - "----#####"
    status: solved
    solution: "DlddRluurDldRRRurDrddlUUluurrDDuLdddrruLdlUU"
    min_moves: 44
    min_pushes: 13
    rating:
      score: 40.8
      tier: medium
      revision: 2
      box_changes: 6
      dead_ends: 0.422
      detours: 2
      distance: 9
      luck: 5.17
      moves: 44
      traps: 7
    draw: 5000000

  - index: 28
    id: "8e23d4728f27d110"
    game: sokoban
    rules:
      - "holes"
    world: "Mine"
    board:
      - "####-----"
      - "#@-#-----"
      - "#--######"
      - "#-$$OO--#"
      - "#---##.-#"
      - "######$-#"
      - "-----#--#"
      - "-----####"
    ground:
      - "####-----"
      - "#--#-----"
      - "#--######"
      - "#---OO--#"
      - "#---##.-#"
      - "######--#"
      - "-----#--#"
      - "-----####"
    status: solved
    solution: "dddrURlluurDldRRRrrdrddlU"
    min_moves: 25
    min_pushes: 7
    rating:
      score: 46.8
      tier: medium
      revision: 2
      box_changes: 4
      dead_ends: 0.556
      detours: 0
      distance: 1
      luck: 3.585
      moves: 25
      traps: 5
    draw: 6000000

  - index: 29
    id: "810ec40823c24f9c"
    game: sokoban
    rules:
      - "ice"
    world: "Glacier"
    board:
      - "####---"
      - "#--####"
      - "#---$-#"
      - "#~~~.-#"
      - "###-@-#"
      - "--#####"
    ground:
      - "####---"
      - "#--####"
      - "#-----#"
      - "#~~~.-#"
      - "###---#"
      - "--#####"
    status: solved
    solution: "ruuLLrdluurDldR"
    min_moves: 15
    min_pushes: 4
    rating:
      score: 11.0
      tier: beginner
      revision: 2
      box_changes: 1
      dead_ends: 0.0
      detours: 0
      distance: 4
      luck: 0.0
      moves: 15
      traps: 0
    draw: 1000000

  - index: 30
    id: "b7d388fd2c5f04a9"
    game: sokoban
    rules:
      - "ice"
    world: "Glacier"
    board:
      - "########"
      - "#~~-.--#"
      - "#~~$##-#"
      - "##~-.@-#"
      - "-#$--###"
      - "-#---#--"
      - "-#####--"
    ground:
      - "########"
      - "#~~-.--#"
      - "#~~-##-#"
      - "##~-.--#"
      - "-#---###"
      - "-#---#--"
      - "-#####--"
    status: solved
    solution: "lddllUuluRRDDldRdrU"
    min_moves: 19
    min_pushes: 7
    rating:
      score: 19.5
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.39
      detours: 1
      distance: 5
      luck: 0.907
      moves: 19
      traps: 2
    draw: 2000000

  - index: 31
    id: "6d9257a4cc680e27"
    game: sokoban
    rules:
      - "ice"
    world: "Glacier"
    board:
      - "----####"
      - "#####--#"
      - "#--##$-#"
      - "#-$##~~#"
      - "#.@--~~#"
      - "#.--####"
      - "#####---"
    ground:
      - "----####"
      - "#####--#"
      - "#--##--#"
      - "#--##~~#"
      - "#.---~~#"
      - "#.--####"
      - "#####---"
    status: solved
    solution: "luurDDrrruulDrdLLLLrdL"
    min_moves: 22
    min_pushes: 8
    rating:
      score: 27.3
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.673
      detours: 0
      distance: 8
      luck: 1.737
      moves: 22
      traps: 3
    draw: 3000000

  - index: 32
    id: "8f059edc9633e5e9"
    game: sokoban
    rules:
      - "ice"
    world: "Glacier"
    board:
      - "#######-"
      - "#--~~~#-"
      - "#-$~~~##"
      - "#-##$@.#"
      - "#-----.#"
      - "#####--#"
      - "----#--#"
      - "----####"
    ground:
      - "#######-"
      - "#--~~~#-"
      - "#--~~~##"
      - "#-##--.#"
      - "#-----.#"
      - "#####--#"
      - "----#--#"
      - "----####"
    status: solved
    solution: "ulldRrDurDllddrrRRluR"
    min_moves: 21
    min_pushes: 6
    rating:
      score: 21.3
      tier: easy
      revision: 2
      box_changes: 5
      dead_ends: 0.207
      detours: 0
      distance: 6
      luck: 1.0
      moves: 21
      traps: 1
    draw: 4000000

  - index: 33
    id: "208f3763d329d2a6"
    game: sokoban
    rules:
      - "ice"
    world: "Glacier"
    board:
      - "-----####"
      - "--####--#"
      - "--#--$--#"
      - "###~~.--#"
      - "#--~.#.-#"
      - "#-$~~-$-#"
      - "######-@#"
      - "-----####"
    ground:
      - "-----####"
      - "--####--#"
      - "--#-----#"
      - "###~~.--#"
      - "#--~.#.-#"
      - "#--~~---#"
      - "######--#"
      - "-----####"
    status: solved
    solution: "lUUruLLldlldRrRluruRdrrdddlUUruLLulDulDldRRlururrdrruulDrdLrdddlU"
    min_moves: 65
    min_pushes: 18
    rating:
      score: 43.8
      tier: medium
      revision: 2
      box_changes: 7
      dead_ends: 0.257
      detours: 4
      distance: 9
      luck: 2.0
      moves: 65
      traps: 5
    draw: 5000000

  - index: 34
    id: "488bd7de7eeb191e"
    game: sokoban
    rules:
      - "ice"
    world: "Glacier"
    board:
      - "----####"
      - "----#-@#"
      - "#####--#"
      - "#--~~#-#"
      - "#.$~~#-#"
      - "#-*~*--#"
      - "#--~~###"
      - "######--"
    ground:
      - "----####"
      - "----#--#"
      - "#####--#"
      - "#--~~#-#"
      - "#.-~~#-#"
      - "#-.~.--#"
      - "#--~~###"
      - "######--"
    status: solved
    solution: "ddddlLulldRlddrUdruLurDlL"
    min_moves: 25
    min_pushes: 6
    rating:
      score: 51.5
      tier: medium
      revision: 2
      box_changes: 6
      dead_ends: 0.647
      detours: 2
      distance: 1
      luck: 4.322
      moves: 25
      traps: 7
    draw: 6000000

  - index: 35
    id: "c766f988b68c6f63"
    game: sokoban
    rules:
      - "doors"
    world: "Vault"
    board:
      - "---#####"
      - "--##-@-#"
      - "###--#-#"
      - "#.D-$--#"
      - "###=-$-#"
      - "--######"
    ground:
      - "---#####"
      - "--##---#"
      - "###--#-#"
      - "#.D----#"
      - "###=---#"
      - "--######"
    status: solved
    solution: "rdddLLruLLL"
    min_moves: 11
    min_pushes: 5
    rating:
      score: 12.9
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.222
      detours: 0
      distance: 3
      luck: 0.322
      moves: 11
      traps: 1
    draw: 1000000

  - index: 36
    id: "0c6bda3bdec9efa0"
    game: sokoban
    rules:
      - "doors"
    world: "Vault"
    board:
      - "----####"
      - "----#--#"
      - "#####$@#"
      - "#--##--#"
      - "#---#=-#"
      - "#--$D..#"
      - "########"
    ground:
      - "----####"
      - "----#--#"
      - "#####--#"
      - "#--##--#"
      - "#---#=-#"
      - "#---D..#"
      - "########"
    status: solved
    solution: "ulDDrddllLulldRRRRUruulDD"
    min_moves: 25
    min_pushes: 10
    rating:
      score: 21.5
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.125
      detours: 2
      distance: 6
      luck: 1.17
      moves: 25
      traps: 2
    draw: 2000000

  - index: 37
    id: "4bfebdfff33af625"
    game: sokoban
    rules:
      - "doors"
    world: "Vault"
    board:
      - "#######"
      - "#.-D--#"
      - "#-$#--#"
      - "##@$=-#"
      - "-######"
    ground:
      - "#######"
      - "#.-D--#"
      - "#--#--#"
      - "##--=-#"
      - "-######"
    status: solved
    solution: "RlUluRddrRuuLL"
    min_moves: 14
    min_pushes: 6
    rating:
      score: 28.4
      tier: easy
      revision: 2
      box_changes: 4
      dead_ends: 0.385
      detours: 1
      distance: 2
      luck: 4.0
      moves: 14
      traps: 4
    draw: 3000000

  - index: 38
    id: "3a0a02f7de38f154"
    game: sokoban
    rules:
      - "doors"
    world: "Vault"
    board:
      - "--######"
      - "--#-.$-#"
      - "--#----#"
      - "###D####"
      - "#=-$.#--"
      - "#$-#-#--"
      - "#--@-#--"
      - "######--"
    ground:
      - "--######"
      - "--#-.--#"
      - "--#----#"
      - "###D####"
      - "#=--.#--"
      - "#--#-#--"
      - "#----#--"
      - "######--"
    status: solved
    solution: "llUruRuurrruL"
    min_moves: 13
    min_pushes: 3
    rating:
      score: 22.8
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.444
      detours: 0
      distance: 2
      luck: 1.0
      moves: 13
      traps: 2
    draw: 4000000

  - index: 39
    id: "c5bd2e7044fb120e"
    game: sokoban
    rules:
      - "doors"
    world: "Vault"
    board:
      - "####-----"
      - "#=@######"
      - "#--..D--#"
      - "#-$-##--#"
      - "#$--##$-#"
      - "#---##--#"
      - "#########"
    ground:
      - "####-----"
      - "#=-######"
      - "#--..D--#"
      - "#---##--#"
      - "#---##--#"
      - "#---##--#"
      - "#########"
    status: solved
    solution: "lddRddlUUUrrrrrrdddlUUruLLLLDlluRRldddrUU"
    min_moves: 41
    min_pushes: 13
    rating:
      score: 45.2
      tier: medium
      revision: 2
      box_changes: 6
      dead_ends: 0.453
      detours: 1
      distance: 5
      luck: 4.737
      moves: 41
      traps: 9
    draw: 5000000

  - index: 40
    id: "697cf861c26123ec"
    game: sokoban
    rules:
      - "doors"
    world: "Vault"
    board:
      - "-----####"
      - "--####-@#"
      - "--#.----#"
      - "--#-.$#-#"
      - "--#--=$-#"
      - "####D####"
      - "#-$--#---"
      - "#----#---"
      - "######---"
    ground:
      - "-----####"
      - "--####--#"
      - "--#.----#"
      - "--#-.-#-#"
      - "--#--=--#"
      - "####D####"
      - "#----#---"
      - "#----#---"
      - "######---"
    status: solved
    solution: "dddLLUdrruulLLdldRddldlluRRdrUUU"
    min_moves: 32
    min_pushes: 10
    rating:
      score: 53.6
      tier: medium
      revision: 2
      box_changes: 4
      dead_ends: 0.898
      detours: 1
      distance: 6
      luck: 5.83
      moves: 32
      traps: 10
    draw: 6000000

  - index: 41
    id: "6c8d545b14e23c25"
    game: sokoban
    rules:
      - "cracks"
    world: "Ruin"
    board:
      - "####---"
      - "#--####"
      - "#---@-#"
      - "#--#$-#"
      - "#..-$%#"
      - "#######"
    ground:
      - "####---"
      - "#--####"
      - "#-----#"
      - "#--#--#"
      - "#..--%#"
      - "#######"
    status: solved
    solution: "rddLLrUruLLLulDD"
    min_moves: 16
    min_pushes: 8
    rating:
      score: 15.1
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.2
      detours: 1
      distance: 6
      luck: 1.585
      moves: 16
      traps: 2
    draw: 1000004

  - index: 42
    id: "cfc42b60c4a8cb6c"
    game: sokoban
    rules:
      - "cracks"
    world: "Ruin"
    board:
      - "#######"
      - "#..---#"
      - "#-#$--#"
      - "#-$---#"
      - "#@%--##"
      - "######-"
    ground:
      - "#######"
      - "#..---#"
      - "#-#---#"
      - "#-----#"
      - "#-%--##"
      - "######-"
    status: solved
    solution: "uRRUruLrrddLLLdlUU"
    min_moves: 18
    min_pushes: 5
    rating:
      score: 19.3
      tier: beginner
      revision: 2
      box_changes: 3
      dead_ends: 0.15
      detours: 2
      distance: 5
      luck: 2.415
      moves: 18
      traps: 4
    draw: 2000000

  - index: 43
    id: "a3111eeefbdda4c4"
    game: sokoban
    rules:
      - "cracks"
    world: "Ruin"
    board:
      - "----####"
      - "#####--#"
      - "#--@#$-#"
      - "#--$---#"
      - "####-.%#"
      - "---##.##"
      - "----###-"
    ground:
      - "----####"
      - "#####--#"
      - "#---#--#"
      - "#------#"
      - "####-.%#"
      - "---##.##"
      - "----###-"
    status: solved
    solution: "ldRRdrruLruulDDDuLLulldRRRdrUruulDD"
    min_moves: 35
    min_pushes: 14
    rating:
      score: 29.4
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.241
      detours: 4
      distance: 6
      luck: 1.0
      moves: 35
      traps: 1
    draw: 3000000

  - index: 44
    id: "b025af3705600fc4"
    game: sokoban
    rules:
      - "cracks"
    world: "Ruin"
    board:
      - "-#####--"
      - "-#---#--"
      - "##.--###"
      - "#-.$$--#"
      - "#@-%---#"
      - "########"
    ground:
      - "-#####--"
      - "-#---#--"
      - "##.--###"
      - "#-.----#"
      - "#--%---#"
      - "########"
    status: solved
    solution: "rrURdrruLLLruL"
    min_moves: 14
    min_pushes: 6
    rating:
      score: 24.8
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.519
      detours: 1
      distance: 4
      luck: 5.585
      moves: 14
      traps: 9
    draw: 4000000

  - index: 45
    id: "35a17d1a5027837a"
    game: sokoban
    rules:
      - "cracks"
    world: "Ruin"
    board:
      - "#####---"
      - "#---####"
      - "#$--%--#"
      - "#-$-##-#"
      - "#-.$-@-#"
      - "#-.#####"
      - "####----"
    ground:
      - "#####---"
      - "#---####"
      - "#---%--#"
      - "#---##-#"
      - "#-.----#"
      - "#-.#####"
      - "####----"
    status: solved
    solution: "lLuululDDRDuurDurrrddllL"
    min_moves: 24
    min_pushes: 7
    rating:
      score: 47.7
      tier: medium
      revision: 2
      box_changes: 5
      dead_ends: 0.751
      detours: 1
      distance: 3
      luck: 7.644
      moves: 24
      traps: 13
    draw: 5000000

  - index: 46
    id: "d0c2a8196067bbd8"
    game: sokoban
    rules:
      - "cracks"
    world: "Ruin"
    board:
      - "--#######"
      - "--#--@%-#"
      - "###-$##-#"
      - "#-$-$.--#"
      - "#--%--###"
      - "#--.-.#--"
      - "#######--"
    ground:
      - "--#######"
      - "--#---%-#"
      - "###--##-#"
      - "#----.--#"
      - "#--%--###"
      - "#--.-.#--"
      - "#######--"
    status: solved
    solution: "llddRluurDDRdLdllluuRRurDlDRurDluuurrrddL"
    min_moves: 41
    min_pushes: 10
    rating:
      score: 55.1
      tier: medium
      revision: 2
      box_changes: 8
      dead_ends: 0.778
      detours: 2
      distance: 8
      luck: 16.084
      moves: 41
      traps: 46
    draw: 6000001

  - index: 47
    id: "5110174e3d85e214"
    game: sokoban
    rules:
      - "colours"
    world: "Gallery"
    board:
      - "-#######"
      - "##br-B-#"
      - "#-----@#"
      - "#-R#-###"
      - "##---#--"
      - "-#####--"
    ground:
      - "-#######"
      - "##br---#"
      - "#------#"
      - "#--#-###"
      - "##---#--"
      - "-#####--"
    status: solved
    solution: "uLLLrdddllUluRRlddrruUruL"
    min_moves: 25
    min_pushes: 8
    rating:
      score: 15.4
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.071
      detours: 0
      distance: 8
      luck: 0.0
      moves: 25
      traps: 0
    draw: 1000000

  - index: 48
    id: "6c824f6111f54689"
    game: sokoban
    rules:
      - "colours"
    world: "Gallery"
    board:
      - "########"
      - "#@--bg-#"
      - "#----G-#"
      - "###--B-#"
      - "--###--#"
      - "----####"
    ground:
      - "########"
      - "#---bg-#"
      - "#------#"
      - "###----#"
      - "--###--#"
      - "----####"
    status: solved
    solution: "rrrrrdLrddlUUruLddlluRdrU"
    min_moves: 25
    min_pushes: 6
    rating:
      score: 22.5
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.149
      detours: 1
      distance: 4
      luck: 0.0
      moves: 25
      traps: 0
    draw: 2000000

  - index: 49
    id: "13ba18e523880b94"
    game: sokoban
    rules:
      - "colours"
    world: "Gallery"
    board:
      - "#####--"
      - "#-r-###"
      - "#--RB-#"
      - "#@b---#"
      - "#-----#"
      - "#######"
    ground:
      - "#####--"
      - "#-r-###"
      - "#-----#"
      - "#-b---#"
      - "#-----#"
      - "#######"
    status: solved
    solution: "ruurDlddrruLrruLLulldRurDrddllUUrrdL"
    min_moves: 36
    min_pushes: 7
    rating:
      score: 30.2
      tier: easy
      revision: 2
      box_changes: 4
      dead_ends: 0.083
      detours: 2
      distance: 5
      luck: 0.585
      moves: 36
      traps: 1
    draw: 3000000

  - index: 50
    id: "63272879890c3237"
    game: sokoban
    rules:
      - "colours"
    world: "Gallery"
    board:
      - "######-"
      - "#----##"
      - "#-rGR-#"
      - "#-rgR-#"
      - "#--##-#"
      - "##-@--#"
      - "-######"
    ground:
      - "######-"
      - "#----##"
      - "#-r---#"
      - "#-rg--#"
      - "#--##-#"
      - "##----#"
      - "-######"
    status: solved
    solution: "rruuLLrrddllluUluurrrDrdLLruulD"
    min_moves: 31
    min_pushes: 5
    rating:
      score: 24.2
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.111
      detours: 1
      distance: 5
      luck: 0.0
      moves: 31
      traps: 0
    draw: 4000000

  - index: 51
    id: "617d0200277014bc"
    game: sokoban
    rules:
      - "colours"
    world: "Gallery"
    board:
      - "----#####"
      - "----#---#"
      - "#####@R-#"
      - "#-G--r-##"
      - "#-##-gR#-"
      - "#-##-r-#-"
      - "#----###-"
      - "######---"
    ground:
      - "----#####"
      - "----#---#"
      - "#####---#"
      - "#----r-##"
      - "#-##-g-#-"
      - "#-##-r-#-"
      - "#----###-"
      - "######---"
    status: solved
    solution: "urrdLulDDlddrrUUdLdldllluuuRRRRddlUruuurrdLulDDDrUluurrdLulDDLdddllluuurRR"
    min_moves: 74
    min_pushes: 20
    rating:
      score: 50.7
      tier: medium
      revision: 2
      box_changes: 8
      dead_ends: 0.369
      detours: 3
      distance: 12
      luck: 10.347
      moves: 74
      traps: 20
    draw: 5000000

  - index: 52
    id: "fee7fe6e62b1a377"
    game: sokoban
    rules:
      - "colours"
    world: "Gallery"
    board:
      - "-----####"
      - "----##g@#"
      - "#####-r-#"
      - "#-R--Rr-#"
      - "#-----G-#"
      - "#--######"
      - "####-----"
    ground:
      - "-----####"
      - "----##g-#"
      - "#####-r-#"
      - "#-----r-#"
      - "#-------#"
      - "#--######"
      - "####-----"
    status: solved
    solution: "ddlLdlluRRurrddLLuurDllldlluRRRRdLLullddrUluRRdrruurrddLLuurDldLLuRRurrddLLrUUdlllllddrUluRRRRdrUdlLLullddrUluRRRR"
    min_moves: 114
    min_pushes: 37
    rating:
      score: 57.0
      tier: medium
      revision: 2
      box_changes: 13
      dead_ends: 0.341
      detours: 3
      distance: 17
      luck: 8.966
      moves: 114
      traps: 16
    draw: 6000000

  - index: 53
    id: "16b3e86d5d6abf39"
    game: sokoban
    rules:
      - "chains"
    world: "Freight yard"
    board:
      - "#####---"
      - "#---####"
      - "#--$-$-#"
      - "#-..@--#"
      - "########"
    ground:
      - "#####---"
      - "#---####"
      - "#------#"
      - "#-..---#"
      - "########"
    status: solved
    solution: "rruLLdllluurDurD"
    min_moves: 16
    min_pushes: 4
    rating:
      score: 14.3
      tier: beginner
      revision: 2
      box_changes: 3
      dead_ends: 0.125
      detours: 0
      distance: 5
      luck: 0.0
      moves: 16
      traps: 0
    draw: 1000000

  - index: 54
    id: "bd3c765b00d5b1ad"
    game: sokoban
    rules:
      - "chains"
    world: "Freight yard"
    board:
      - "####---"
      - "#--#---"
      - "#.-####"
      - "#.--$@#"
      - "#--$#-#"
      - "###---#"
      - "--#####"
    ground:
      - "####---"
      - "#--#---"
      - "#.-####"
      - "#.----#"
      - "#---#-#"
      - "###---#"
      - "--#####"
    status: solved
    solution: "ddllUdrruuLLdllUdrruL"
    min_moves: 21
    min_pushes: 5
    rating:
      score: 21.9
      tier: easy
      revision: 2
      box_changes: 4
      dead_ends: 0.323
      detours: 0
      distance: 7
      luck: 2.0
      moves: 21
      traps: 3
    draw: 2000000

  - index: 55
    id: "13f0ab28a2b01ed4"
    game: sokoban
    rules:
      - "chains"
    world: "Freight yard"
    board:
      - "#####--"
      - "#---#--"
      - "#-#-###"
      - "#..$--#"
      - "#-@$--#"
      - "#--####"
      - "####---"
    ground:
      - "#####--"
      - "#---#--"
      - "#-#-###"
      - "#..---#"
      - "#-----#"
      - "#--####"
      - "####---"
    status: solved
    solution: "RUrrdLLulluurrDullddddrUrruL"
    min_moves: 28
    min_pushes: 7
    rating:
      score: 32.9
      tier: easy
      revision: 2
      box_changes: 6
      dead_ends: 0.2
      detours: 2
      distance: 4
      luck: 1.585
      moves: 28
      traps: 2
    draw: 3000000

  - index: 56
    id: "03928454ac2b2afe"
    game: sokoban
    rules:
      - "chains"
    world: "Freight yard"
    board:
      - "######-"
      - "#----##"
      - "#-#-$-#"
      - "#-$$.-#"
      - "##@.--#"
      - "-#.-###"
      - "-####--"
    ground:
      - "######-"
      - "#----##"
      - "#-#---#"
      - "#---.-#"
      - "##-.--#"
      - "-#.-###"
      - "-####--"
    status: solved
    solution: "rruruLulDrddLruulDuullddRRlD"
    min_moves: 28
    min_pushes: 6
    rating:
      score: 26.0
      tier: easy
      revision: 2
      box_changes: 5
      dead_ends: 0.052
      detours: 1
      distance: 6
      luck: 1.415
      moves: 28
      traps: 2
    draw: 4000000

  - index: 57
    id: "d29e147f49b86a49"
    game: sokoban
    rules:
      - "chains"
    world: "Freight yard"
    board:
      - "-####----"
      - "-#--#----"
      - "-#--#####"
      - "##--$$--#"
      - "#--.*.--#"
      - "#@---####"
      - "######---"
    ground:
      - "-####----"
      - "-#--#----"
      - "-#--#####"
      - "##------#"
      - "#--...--#"
      - "#----####"
      - "######---"
    status: solved
    solution: "rruuRlddrUrrruLdlllluurDRdrrruLLdlLUluurDDRdrruLLddllluRRluurD"
    min_moves: 62
    min_pushes: 13
    rating:
      score: 49.5
      tier: medium
      revision: 2
      box_changes: 11
      dead_ends: 0.238
      detours: 6
      distance: 6
      luck: 2.644
      moves: 62
      traps: 4
    draw: 5000000

  - index: 58
    id: "0a06956ae1b4a9f3"
    game: sokoban
    rules:
      - "chains"
    world: "Freight yard"
    board:
      - "-####----"
      - "##--####-"
      - "#--$.--##"
      - "#--.*$--#"
      - "######--#"
      - "-----#-@#"
      - "-----#--#"
      - "-----####"
    ground:
      - "-####----"
      - "##--####-"
      - "#---.--##"
      - "#--..---#"
      - "######--#"
      - "-----#--#"
      - "-----#--#"
      - "-----####"
    status: solved
    solution: "luuullLdRurrDullldlluRRdrRurDrdddlUruuLrddlUruLL"
    min_moves: 48
    min_pushes: 12
    rating:
      score: 59.1
      tier: medium
      revision: 2
      box_changes: 8
      dead_ends: 0.571
      detours: 5
      distance: 2
      luck: 4.655
      moves: 48
      traps: 8
    draw: 6000000

  - index: 59
    id: "daf9de3498acbd40"
    game: sokoban
    rules:
      - "spare-boxes"
    world: "Attic"
    board:
      - "#######-"
      - "#-----#-"
      - "#--$$.##"
      - "####-@-#"
      - "---#---#"
      - "---#####"
    ground:
      - "#######-"
      - "#-----#-"
      - "#----.##"
      - "####---#"
      - "---#---#"
      - "---#####"
    status: solved
    solution: "uulDulldRR"
    min_moves: 10
    min_pushes: 3
    rating:
      score: 15.2
      tier: beginner
      revision: 2
      box_changes: 2
      dead_ends: 0.092
      detours: 1
      distance: 1
      luck: 0.0
      moves: 10
      traps: 0
    draw: 1000000

  - index: 60
    id: "0374ec94f36bf546"
    game: sokoban
    rules:
      - "spare-boxes"
    world: "Attic"
    board:
      - "######--"
      - "#----#--"
      - "#--#-###"
      - "#--$$-.#"
      - "####@--#"
      - "---#####"
    ground:
      - "######--"
      - "#----#--"
      - "#--#-###"
      - "#-----.#"
      - "####---#"
      - "---#####"
    status: solved
    solution: "ULLuurrDullddrRR"
    min_moves: 16
    min_pushes: 6
    rating:
      score: 24.5
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.182
      detours: 1
      distance: 2
      luck: 2.0
      moves: 16
      traps: 2
    draw: 2000000

  - index: 61
    id: "732005d6879ca898"
    game: sokoban
    rules:
      - "spare-boxes"
    world: "Attic"
    board:
      - "--######"
      - "--#-$--#"
      - "###-#-@#"
      - "#-$----#"
      - "#-.--###"
      - "######--"
    ground:
      - "--######"
      - "--#----#"
      - "###-#--#"
      - "#------#"
      - "#-.--###"
      - "######--"
    status: solved
    solution: "dlldllluRRuuRRddLruulldDrdL"
    min_moves: 27
    min_pushes: 5
    rating:
      score: 32.3
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.286
      detours: 1
      distance: 3
      luck: 1.585
      moves: 27
      traps: 3
    draw: 3000000

  - index: 62
    id: "22975ab74f771271"
    game: sokoban
    rules:
      - "spare-boxes"
    world: "Attic"
    board:
      - "-######"
      - "##-$--#"
      - "#-..--#"
      - "#-$---#"
      - "####$-#"
      - "---#-@#"
      - "---####"
    ground:
      - "-######"
      - "##----#"
      - "#-..--#"
      - "#-----#"
      - "####--#"
      - "---#--#"
      - "---####"
    status: solved
    solution: "lUUruulLdlldRRuurrdLLrrddlUruL"
    min_moves: 30
    min_pushes: 9
    rating:
      score: 29.2
      tier: easy
      revision: 2
      box_changes: 5
      dead_ends: 0.246
      detours: 0
      distance: 7
      luck: 2.059
      moves: 30
      traps: 5
    draw: 4000000

  - index: 63
    id: "09251b60c28393d6"
    game: sokoban
    rules:
      - "spare-boxes"
    world: "Attic"
    board:
      - "#######"
      - "#--.--#"
      - "#-#*--#"
      - "#-@$--#"
      - "#-$-###"
      - "#####--"
    ground:
      - "#######"
      - "#--.--#"
      - "#-#.--#"
      - "#-----#"
      - "#---###"
      - "#####--"
    status: solved
    solution: "RUddLuluurRdrrdLulullddrdrUrruuL"
    min_moves: 32
    min_pushes: 7
    rating:
      score: 52.4
      tier: medium
      revision: 2
      box_changes: 6
      dead_ends: 0.535
      detours: 2
      distance: 1
      luck: 3.059
      moves: 32
      traps: 7
    draw: 5000000

  - index: 64
    id: "f7ffc042847081ea"
    game: sokoban
    rules:
      - "spare-boxes"
    world: "Attic"
    board:
      - "-----####"
      - "--####--#"
      - "--#@$---#"
      - "--#----$#"
      - "--#--#--#"
      - "####-####"
      - "#-$..#---"
      - "#----#---"
      - "######---"
    ground:
      - "-----####"
      - "--####--#"
      - "--#-----#"
      - "--#-----#"
      - "--#--#--#"
      - "####-####"
      - "#--..#---"
      - "#----#---"
      - "######---"
    status: solved
    solution: "RdrrurDllldddldlluRdrruuuuuRdrruulDrdLLulDDD"
    min_moves: 44
    min_pushes: 10
    rating:
      score: 60.8
      tier: hard
      revision: 2
      box_changes: 4
      dead_ends: 0.874
      detours: 0
      distance: 3
      luck: 2.474
      moves: 44
      traps: 6
    draw: 6000001

  - index: 65
    id: "2abf636613aef3a3"
    game: sokoban
    rules:
      - "exit"
      - "holes"
      - "ice"
      - "doors"
    world: "Summit"
    board:
      - "#########"
      - "#~~~---@#"
      - "#=~~$-$-#"
      - "#---#####"
      - "#-###----"
      - "#---####-"
      - "#-$-DOE#-"
      - "#=--####-"
      - "#####----"
    ground:
      - "#########"
      - "#~~~----#"
      - "#=~~----#"
      - "#---#####"
      - "#-###----"
      - "#---####-"
      - "#---DOE#-"
      - "#=--####-"
      - "#####----"
    status: solved
    solution: "lldLulDDrurrrrdLLLldlDDDRRRrr"
    min_moves: 29
    min_pushes: 12
    rating:
      score: 51.1
      tier: medium
      revision: 2
      box_changes: 4
      dead_ends: 0.883
      detours: 0
      distance: 8
      luck: 15.247
      moves: 29
      traps: 31
    draw: 1000000

  - index: 66
    id: "ff28240a8e219459"
    game: sokoban
    rules:
      - "exit"
      - "holes"
      - "ice"
      - "doors"
    world: "Summit"
    board:
      - "----#####"
      - "#####---#"
      - "#--#--$-#"
      - "#-$#--$##"
      - "#--O@--#-"
      - "#~~#O###-"
      - "#~~#D#---"
      - "#=~#E#---"
      - "######---"
    ground:
      - "----#####"
      - "#####---#"
      - "#--#----#"
      - "#--#---##"
      - "#--O---#-"
      - "#~~#O###-"
      - "#~~#D#---"
      - "#=~#E#---"
      - "######---"
    status: solved
    solution: "ruuurrdLulDlddrrULulDDruuurrdLulDDrdLLllluurDldRRRurrdLLLLulDrrrddd"
    min_moves: 67
    min_pushes: 20
    rating:
      score: 53.1
      tier: medium
      revision: 2
      box_changes: 5
      dead_ends: 0.683
      detours: 0
      distance: 13
      luck: 13.433
      moves: 67
      traps: 23
    draw: 2000000

  - index: 67
    id: "a9d56cadc386e99a"
    game: sokoban
    rules:
      - "exit"
      - "holes"
      - "ice"
      - "doors"
    world: "Summit"
    board:
      - "#########"
      - "#-$O--DE#"
      - "#-##--###"
      - "#O#####--"
      - "#~~~~~#--"
      - "#=~~~~#--"
      - "#@-$$##--"
      - "#----#---"
      - "######---"
    ground:
      - "#########"
      - "#--O--DE#"
      - "#-##--###"
      - "#O#####--"
      - "#~~~~~#--"
      - "#=~~~~#--"
      - "#----##--"
      - "#----#---"
      - "######---"
    status: solved
    solution: "drrrULruruLdlUdddrruLdlUruluuuRrrrrr"
    min_moves: 36
    min_pushes: 7
    rating:
      score: 57.6
      tier: medium
      revision: 2
      box_changes: 5
      dead_ends: 0.841
      detours: 0
      distance: 4
      luck: 8.814
      moves: 36
      traps: 16
    draw: 3000000

  - index: 68
    id: "8938afa54e76dff0"
    game: sokoban
    rules:
      - "exit"
      - "holes"
      - "ice"
      - "doors"
    world: "Summit"
    board:
      - "-----####"
      - "---###--#"
      - "####--$-#"
      - "#EOD$--@#"
      - "####O####"
      - "--#-$---#"
      - "--#~~-#-#"
      - "--#~~--=#"
      - "--#######"
    ground:
      - "-----####"
      - "---###--#"
      - "####----#"
      - "#EOD----#"
      - "####O####"
      - "--#-----#"
      - "--#~~-#-#"
      - "--#~~--=#"
      - "--#######"
    status: solved
    solution: "uulDllDdDldRRRlluruuurrrdLLLLll"
    min_moves: 31
    min_pushes: 10
    rating:
      score: 47.3
      tier: medium
      revision: 2
      box_changes: 4
      dead_ends: 0.802
      detours: 0
      distance: 6
      luck: 6.907
      moves: 31
      traps: 12
    draw: 4000000

  - index: 69
    id: "8a354c0965e9c157"
    game: sokoban
    rules:
      - "exit"
      - "holes"
      - "ice"
      - "doors"
    world: "Summit"
    board:
      - "#########"
      - "#~=-##--#"
      - "#~~@#---#"
      - "#~~-#$$-#"
      - "#---O--##"
      - "#--#####-"
      - "#-$DOE#--"
      - "#--####--"
      - "####-----"
    ground:
      - "#########"
      - "#~=-##--#"
      - "#~~-#---#"
      - "#~~-#---#"
      - "#---O--##"
      - "#--#####-"
      - "#--DOE#--"
      - "#--####--"
      - "####-----"
    status: solved
    solution: "lddddrUUluRRrrrUruulDlDurrdLdLLLulurdDDurrrruulDrdLLLulddrUdldRRrr"
    min_moves: 66
    min_pushes: 20
    rating:
      score: 66.2
      tier: hard
      revision: 2
      box_changes: 7
      dead_ends: 0.899
      detours: 0
      distance: 13
      luck: 19.247
      moves: 66
      traps: 31
    draw: 5000000

  - index: 70
    id: "1e484798f2338288"
    game: sokoban
    rules:
      - "exit"
      - "holes"
      - "ice"
      - "doors"
    world: "Summit"
    board:
      - "-####----"
      - "##-=####-"
      - "#---O--##"
      - "#@$=#$$-#"
      - "#--##---#"
      - "#~~###--#"
      - "#~~######"
      - "#~~DE#---"
      - "######---"
    ground:
      - "-####----"
      - "##-=####-"
      - "#---O--##"
      - "#--=#---#"
      - "#--##---#"
      - "#~~###--#"
      - "#~~######"
      - "#~~DE#---"
      - "######---"
    status: solved
    solution: "drUluRRrrrDrddlUlUdrruLuLLLulDDrurrrddlUruLLLdlluRdrUlldddruUluRddrr"
    min_moves: 68
    min_pushes: 20
    rating:
      score: 67.4
      tier: hard
      revision: 2
      box_changes: 7
      dead_ends: 0.901
      detours: 0
      distance: 13
      luck: 22.417
      moves: 68
      traps: 38
    draw: 6000006
