format: 1
recipe:
  game: sokoban
  seed: 12
  revision: 2
  count: 4
  style: "compact"
  curve: "easy..medium"
  rerolls: [2, 2, 4]
levels:
  - index: 1
    id: "8d7db0d372c944a0"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "######.###"
      - "##--$.-@##"
      - "##---$-###"
      - "####--####"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "llLdlluRRRlddrUrU"
    min_moves: 17
    min_pushes: 6
    rating:
      score: 20.7
      tier: easy
      revision: 2
      box_changes: 3
      dead_ends: 0.294
      detours: 1
      distance: 4
      luck: 1.585
      moves: 17
      traps: 2
    draw: 1000000

  - index: 2
    id: "9dedf7edf50283ba"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "###---.###"
      - "###--#####"
      - "##.-$$-###"
      - "##-$-@.###"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "lUUddrruLdlUluuRRlDldldRRRuLL"
    min_moves: 29
    min_pushes: 12
    rating:
      score: 34.7
      tier: easy
      revision: 2
      box_changes: 6
      dead_ends: 0.528
      detours: 1
      distance: 10
      luck: 7.17
      moves: 29
      traps: 11
    draw: 2002000

  - index: 3
    id: "a02d10d37d7b2375"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "#####--###"
      - "#####--###"
      - "#####-$###"
      - "#..-.$@--#"
      - "#-$--.#$-#"
      - "###-----##"
      - "##########"
      - "##########"
    status: solved
    solution: "LdllulldRRdrruuLLLrdRdrrrUruLLLuurDldLLrddrrruuLL"
    min_moves: 49
    min_pushes: 16
    rating:
      score: 47.1
      tier: medium
      revision: 2
      box_changes: 8
      dead_ends: 0.715
      detours: 1
      distance: 14
      luck: 5.655
      moves: 49
      traps: 14
    draw: 3000000

  - index: 4
    id: "a0a02291ab82a8b6"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##--######"
      - "##-$######"
      - "#-$.---###"
      - "#-@$.$..##"
      - "#--#--####"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "luRRRdRRuLdlLuluurDDllddrURuulDrdRRuLdlUluurDldldRR"
    min_moves: 51
    min_pushes: 19
    rating:
      score: 57.1
      tier: medium
      revision: 2
      box_changes: 11
      dead_ends: 0.701
      detours: 5
      distance: 9
      luck: 17.399
      moves: 51
      traps: 28
    draw: 4001000
