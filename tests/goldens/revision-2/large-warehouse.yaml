format: 1
recipe:
  game: sokoban
  seed: 1
  revision: 2
  count: 1
  style: "warehouse"
levels:
  - index: 1
    id: "f54cb41fd5ec35ee"
    game: sokoban
    board:
      - "####--------------"
      - "#-.##------#######"
      - "#-..#------#-----#"
      - "#-.#########---$-#"
      - "#-..--------$-#-##"
      - "#-.##-$--#--#$#-#-"
      - "#-..###-##-$$-#$#-"
      - "#-.##--$-----$-@#-"
      - "#-..---$-########-"
      - "#---#---$#--------"
      - "#####-#$-#--------"
      - "----#----#--------"
      - "----######--------"
    status: solved
    solution: "lLuUULLdlddlldLLLLLdlUUUUUUdrrrrrddDrdLLLLLdlUUUUUluuRlddrUUddrrrdRlulllddddrrrdddrrUUluuruUruLLLLLrrrrdddrrruururrdddLLLLLdLLLLLdlUUluRuUUdrrrrrddDrrruurDuuLLLLLLLLrrrrrrrrrrddLdLLLLdLddrUUlLLLLdlUUluurUrrrrrddDuuurrrrdDldlLdLLLLLdlluurUldddrUUluuurrrrrrddDrrrurrdLLLLdLLLLLdlUrrrrrrurruuurruurrdLulDurrrrdLLLdLLLLLLLLLLrrrrddDrrrrrrrrUUUdddlluuuuurrrdLLulDulDrDDDuuLLLrrurrrddddlLLLLLLdLLLLLrrrrrurruuuLLLLLLrrrddDrdLLLL"
    lower_bound: 138
    rating:
      score: 76.7
      tier: hard
      estimated: true
      revision: 2
      dead_ends: 0.571
      distance: 138
      positions_tried: 1495
    draw: 1000000
