format: 1
levels:
  - index: 1
    id: "0c98d413941bc35b"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "####---###"
      - "####--@###"
      - "####$.$###"
      - "##--$$.###"
      - "##--..-###"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "ldDrUldLdlluRRUrrddLLuuruurDDllddrUllldRRurUruulDulDDD"
    min_moves: 54
    min_pushes: 18
    rating:
      score: 62.0
      tier: hard
      revision: 2
      box_changes: 10
      dead_ends: 0.734
      detours: 6
      distance: 6
      luck: 15.411
      moves: 54
      traps: 32
    draw: 2000000
