format: 1
recipe:
  game: sokoban
  seed: 15
  revision: 1
  count: 8
  shard: "2/3"
levels:
  - index: 1
    id: "1ea1be10511803e8"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "####--####"
      - "####-.-.##"
      - "##---.####"
      - "##-$$$####"
      - "###-$@####"
      - "###-.#####"
      - "##########"
      - "##########"
    status: solved
    solution: "UUluRRldddLUUlldRRddlUUruruulDDDDrUUdllluRR"
    min_moves: 43
    min_pushes: 17
    rating:
      score: 44.1
      tier: medium
      box_changes: 8
      dead_ends: 0.569
      detours: 3
      distance: 11
      luck: 7.832
      moves: 43
      traps: 13
    draw: 2000000

  - index: 2
    id: "ca2ca2da7e2c107a"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "##########"
      - "####--####"
      - "##--$.+-##"
      - "##---$$-##"
      - "###.#.$-##"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "rddLULLruulDlDurrdrruLdlLulldRRRluurDrrddlUruLLLdRurrddlUlllluRR"
    min_moves: 64
    min_pushes: 20
    rating:
      score: 60.3
      tier: hard
      box_changes: 11
      dead_ends: 0.548
      detours: 7
      distance: 6
      luck: 13.755
      moves: 64
      traps: 17
    draw: 5000000

  - index: 3
    id: "d6cb7a2b9f539d01"
    game: sokoban
    board:
      - "##########"
      - "####.-####"
      - "####-$-###"
      - "####---###"
      - "###-.$-###"
      - "##-$--####"
      - "##+$.#####"
      - "###--#####"
      - "##########"
      - "##########"
    status: solved
    solution: "RdrUUrUruuLrddldldlluRuRuUrrddLdLUlDrdLuurrruullDDDurruLulD"
    min_moves: 59
    min_pushes: 18
    rating:
      score: 67.9
      tier: hard
      box_changes: 12
      dead_ends: 0.838
      detours: 6
      distance: 6
      luck: 12.018
      moves: 59
      traps: 23
    draw: 8000000
