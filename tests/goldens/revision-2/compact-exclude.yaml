format: 1
recipe:
  game: sokoban
  seed: 1
  revision: 2
  count: 2
  style: "compact"
  size: "10x10"
  boxes: 4
  min_pushes: 17
  exclude:
    - file: "compact-short.jsonl"
      fingerprint: "4724a85da30660bc"
levels:
  - index: 1
    id: "321966046f2da98a"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "###---####"
      - "###$--####"
      - "###@$$--##"
      - "#..-$-#-##"
      - "####----.#"
      - "#######.##"
      - "##########"
      - "##########"
    status: solved
    solution: "dRURDldRRRuuLLuullDDRdLLruuurDDurDDLLrdRRluurrdD"
    min_moves: 48
    min_pushes: 21
    rating:
      score: 30.3
      tier: easy
      revision: 2
      box_changes: 12
      dead_ends: 0.082
      detours: 3
      distance: 17
      luck: 0.907
      moves: 48
      traps: 2
    draw: 1000001

  - index: 2
    id: "ed5323ef77ba2786"
    game: sokoban
    board:
      - "##########"
      - "#####-@###"
      - "#####$$###"
      - "##--$-.###"
      - "#-.#-.-.##"
      - "#--#-#$###"
      - "#------###"
      - "#--#######"
      - "##########"
      - "##########"
    status: solved
    solution: "DDldRuuulDDLdddrrUULrddlllluuuRRDDurrddlLLruuullddlddrUrrrruuULuurDDDllddllluururRdrruulDldddllUdrrrrUU"
    min_moves: 103
    min_pushes: 26
    rating:
      score: 61.4
      tier: hard
      revision: 2
      box_changes: 13
      dead_ends: 0.577
      detours: 6
      distance: 14
      luck: 9.713
      moves: 103
      traps: 20
    draw: 2000001
