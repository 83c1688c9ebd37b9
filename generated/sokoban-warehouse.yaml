format: 1
recipe:
  game: sokoban
  seed: "depot"
  revision: 3
  count: 2
  style: "warehouse"
levels:
  - index: 1
    id: "78a968359a4cb890"
    game: sokoban
    board:
      - "--------######-----"
      - "--------#----#-----"
      - "#########-$--#-----"
      - "#---#--$@$-$-######"
      - "#--$--$-###--##---#"
      - "#---#---#---###$--#"
      - "#######-#$--$---.-#"
      - "-----#-$--#####...#"
      - "-----#--#---#-#...#"
      - "-----#--$-$-#-#...#"
      - "-----#--#####-##.##"
      - "-----####------#.#-"
      - "---------------###-"
    status: solved
    solution: "RuurrrdddlddRRRRRuulDDlllluuruulDDDldRRRRRurDDDDDuuuullllluuuuulldRurDDDDldRRRRRurDDDDuuullllluuuulldRurDDDldRRRRRurDDDuullllluuulllLddlluuRRRRRurDDDldRRRRRDDuuurrDDDuuLulDDulllluuulllldddDlddrUUrrddLruullUUlUluRRRRRurDDDldRRRRRurDllllllulDDlluuUluRRRRurDDDldRRRRRRurDDLullllllldllldddrUUUddrrUrrdLLLruUllUUUluRRRRurDDDllDrRRRRRurDDulllllllDllldddrUUUUUUluRRRRurDDDldRRRRRurDllllllldDrdLLruullldddrUUUUUUlllLulldRRRRRuRRRRurDDDldRRRRRRllllllldlluuUluRRRRurDDDldRRRRRurrD"
    lower_bound: 183
    rating:
      score: 79.6
      tier: hard
      estimated: true
      revision: 2
      dead_ends: 0.833
      distance: 183
      positions_tried: 24
    draw: 1000000

  - index: 2
    id: "fcb6639765b68a89"
    game: sokoban
    board:
      - "---------##########"
      - "---------#--------#"
      - "---------#-###$$#-#"
      - "#######--#-----$--#"
      - "#-----#--#--$#-####"
      - "#-----#--#-#-#$-#--"
      - "#--..-####-#-#--#--"
      - "#-....-$----$---#--"
      - "#-....#-$--$-#--#--"
      - "#-....#--$####--#--"
      - "########--####--#--"
      - "-------#-#####-###-"
      - "-------#-$@$--$$-#-"
      - "-------####------#-"
      - "----------########-"
    status: solved
    solution: "RdrrrUUUUruullLLLdlLuLLLLrrrrdrruLLLLLullDDuRurDrrrddlUruLLLDlUrrrrdddrUUruLLLLLuLDrrrrrrrrdLLLLdlUruLLLLLUlDDrRurrrrrrrrrrrddlUruLLLLLLLLLLulDDurrrrrruuuurrDDDuuurrdDDDlLLLLLLLLulDrrrrrrrrrrrddlUruLLLLLLLLLLLulDrrrrrrrrrrrddddddrruLdlUUUUUruLLLLLLLLLLLLullddrUluRuRurDrddrrrrruuuuuurrrrrrrddlLLLLLrrrrrruullDurrddlLLruullllldDDDDuurrdddlLLLLLLLLrrrrrrruuuuuurrrrDDLLrrDDDrdLLLLLLLLLLuullldDuurrrddLLrrrrrrruuurruLrrruulllldDDDDuurrdddlLLLLLLLrrrrrrrrrrdddddldlluRRdrUUUUUruLLLLLLLLLLrrrdddddRRRRRdrUUUUUruLLLLLLLLL"
    lower_bound: 190
    rating:
      score: 76.0
      tier: hard
      estimated: true
      revision: 2
      dead_ends: 0.457
      distance: 190
      positions_tried: 1191
    draw: 2000000
