format: 1
recipe:
  game: sokoban
  seed: "2027-03-01"
  revision: 1
  count: 2
  exclude:
    - file: "sokoban-daily.yaml"
      fingerprint: "24a25889f0214694"
levels:
  - index: 1
    id: "81b7ba0b83fc8a73"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "######---#"
      - "#####-$.-#"
      - "##-.$.--##"
      - "#-$.-#####"
      - "#@-$-#####"
      - "###--#####"
      - "##########"
      - "##########"
    status: solved
    solution: "uRurRdLulDurrRuRurrdLdLLuRldLdlluRRdddlUUlldRurrddlU"
    min_moves: 52
    min_pushes: 17
    rating:
      score: 67.6
      tier: hard
      box_changes: 10
      dead_ends: 0.876
      detours: 6
      distance: 5
      luck: 8.492
      moves: 52
      traps: 14
    draw: 1000001

  - index: 2
    id: "68a6d8fd362b2302"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "#@--######"
      - "#-$$..####"
      - "#-$--#####"
      - "####.$--##"
      - "###.----##"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "ddRRlluurrDrDDRdrruLLdLUULuullddRRuRDllluRR"
    min_moves: 43
    min_pushes: 18
    rating:
      score: 53.3
      tier: medium
      box_changes: 10
      dead_ends: 0.776
      detours: 4
      distance: 10
      luck: 10.247
      moves: 43
      traps: 15
    draw: 2000001
