format: 1
recipe:
  game: sokoban
  seed: 11
  revision: 2
  count: 8
  style: "compact"
  shard: "2/3"
levels:
  - index: 1
    id: "15d092357a3f046e"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "######.###"
      - "##--#-$@##"
      - "##----$-##"
      - "#-.$######"
      - "#-.$-#####"
      - "#--.-#####"
      - "##########"
      - "##########"
    status: solved
    solution: "dLUdLLLulDDlddrUdrruLUddlluuRuRRRurrdLLLLulDrDD"
    min_moves: 47
    min_pushes: 21
    rating:
      score: 50.6
      tier: medium
      revision: 2
      box_changes: 8
      dead_ends: 0.731
      detours: 6
      distance: 9
      luck: 4.755
      moves: 47
      traps: 10
    draw: 2000000

  - index: 2
    id: "a3e4eff609cc384c"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "####---###"
      - "#...$-$-##"
      - "#-$---#-@#"
      - "#####-$.-#"
      - "######---#"
      - "######--##"
      - "##########"
      - "##########"
    status: solved
    solution: "luLullDRddRdrruuluLulldldRlulldRRururrdLLLLrrrrrdDllUdrruulLLLdRurrrddllUdrddrUruululLL"
    min_moves: 87
    min_pushes: 20
    rating:
      score: 58.6
      tier: medium
      revision: 2
      box_changes: 13
      dead_ends: 0.565
      detours: 3
      distance: 14
      luck: 11.334
      moves: 87
      traps: 26
    draw: 5000000

  - index: 3
    id: "ad28d3e8ceafe9be"
    game: sokoban
    board:
      - "##########"
      - "##########"
      - "#@-#######"
      - "#-$#-$.###"
      - "#-..$.--##"
      - "####$---##"
      - "####----##"
      - "##########"
      - "##########"
      - "##########"
    status: solved
    solution: "ddrrRuRDrddllURuulDllluurDldRRRRddlUruLLrrddrruLruLLLddrU"
    min_moves: 57
    min_pushes: 19
    rating:
      score: 59.0
      tier: medium
      revision: 2
      box_changes: 11
      dead_ends: 0.554
      detours: 7
      distance: 5
      luck: 10.644
      moves: 57
      traps: 18
    draw: 8000000
