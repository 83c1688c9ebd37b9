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
      fingerprint: "c5ae70a62267347a"
levels:
  - index: 1
    id: "8498de8ce16a08ef"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "###--#####"
      - "###-$$-###"
      - "##---#@-##"
      - "#.-.$#-$##"
      - "###----.##"
      - "#####-.-##"
      - "##########"
      - "##########"
    status: solved
    solution: "ddllluurDluuurDDlddRRdrruLuuuLLdlddrRlluuruulDDrurrdrDlDllULLrrUddrruuulLulDD"
    min_moves: 77
    min_pushes: 20
    rating:
      score: 55.4
      tier: medium
      revision: 2
      box_changes: 11
      dead_ends: 0.689
      detours: 3
      distance: 14
      luck: 4.129
      moves: 77
      traps: 8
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
