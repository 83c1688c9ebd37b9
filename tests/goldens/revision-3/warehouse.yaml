format: 1
recipe:
  game: sokoban
  seed: 1
  revision: 3
  count: 1
  style: "warehouse"
levels:
  - index: 1
    id: "2f9a725e2162ec85"
    game: sokoban
    board:
      - "#######------------"
      - "#-----#------------"
      - "#..---#------------"
      - "#...--#------------"
      - "#.#.--####---------"
      - "#.#.---$-######----"
      - "#..---#-------#----"
      - "###-###--####-#----"
      - "#---###-----$-#----"
      - "#---#-$--######----"
      - "#-----#--##########"
      - "#####-#-----$@$---#"
      - "----#-$--$#$$$-$#-#"
      - "----#####---------#"
      - "--------###########"
    status: solved
    solution: "LLLLLdlUUrdrrrrrRddrrruulLLLLLLLLulUUUruuLLLLdlUUruLLulDDurrrrddrrrddlUruLLLLdlUUruLLulDrrrrddrrrdddddddlUUUUUUruLLLdlUrrrrddddddrrrrrrddllUdrruulLLLLLdlUUUUUUruLLLLdlUUdrrrrrdrrrrrddLLLLLdlUUUruLLLLUULrruLLLrddDrdLLrddddrruRRdrdrrrrrrddrUdrruulLLLLLLLLdlUUUUUUruLLLLrrrdddddrdrrrrddlUruLLLLdlUUUUUUruLLLdlUUUruLLdLrdDrrrrdddddrUddrrrddllUdrruulLLdlUUUUUUruLLLLdLUdddddrrddRRRurrrddllUdrruulLLdlUUUUUUruLLLLrrrddddrddrrrrddrUruLLLLLLdlUUUUUUruLLLdlUUruLLrrddrrrdrrrrrddllllLdlUUUruLLLdlUUruL"
    lower_bound: 188
    rating:
      score: 76.9
      tier: hard
      estimated: true
      revision: 2
      dead_ends: 0.815
      distance: 188
      positions_tried: 64
    draw: 1000000
