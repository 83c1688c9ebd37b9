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
      fingerprint: "de219ddcd3456ae9"
levels:
  - index: 1
    id: "ead17e8fd0dfd7e2"
    game: sokoban
    board:
      - "##########"
      - "#####.####"
      - "##-$--####"
      - "#@$-$.-###"
      - "#-$----###"
      - "######--##"
      - "####---.##"
      - "####--.###"
      - "##########"
      - "##########"
    status: solved
    solution: "RuRRlldldRRRRurDDrdLdlluRRuuulUllDldRRRurDDDuullluR"
    min_moves: 51
    min_pushes: 21
    rating:
      score: 44.2
      tier: medium
      revision: 2
      box_changes: 6
      dead_ends: 0.642
      detours: 1
      distance: 19
      luck: 13.984
      moves: 51
      traps: 32
    draw: 1000001

  - index: 2
    id: "2fe07c79800c0bca"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "#####--###"
      - "##@$--.###"
      - "#-$#-.-.##"
      - "#--#-#-###"
      - "#-$--$-###"
      - "####.-####"
      - "##########"
      - "##########"
    status: solved
    solution: "RRdrrddLdlUrruuuulDlllDlddRRRUUddllluururRdRRuulDrdddLdlUUUddllluurDldRRluuurRRlddD"
    min_moves: 83
    min_pushes: 25
    rating:
      score: 58.2
      tier: medium
      revision: 2
      box_changes: 12
      dead_ends: 0.781
      detours: 1
      distance: 23
      luck: 9.322
      moves: 83
      traps: 25
    draw: 2000001
