format: 1
recipe:
  game: sokoban
  seed: "depot"
  revision: 2
  count: 2
  style: "warehouse"
levels:
  - index: 1
    id: "9a8ddd7590a0f2f0"
    game: sokoban
    board:
      - "---------#######"
      - "---------#....-#"
      - "##########....-#"
      - "#-$-------....-#"
      - "#@$####-##$----#"
      - "#--#-#---$-----#"
      - "####-#-#-##$-###"
      - "-----#--$--$-###"
      - "-----#---#---$-#"
      - "-----#####-$---#"
      - "--#########-#$-#"
      - "--#-$----$--#--#"
      - "--#---##----####"
      - "--###########---"
    status: solved
    solution: "uRRRRRRRRRRRddddddrruLrdddlUUlUUUUUUUddrUUldddddLUUUdlUUUdRRlllllddrRRllllddrdrUUdrRRdrUUUdlUrUUdLdlUUlllllllllddrUluRRRRRRRRllddRRRurrddlUUUURdddddddrruLdlUUUUUUlddddlddRddldlluRRdrUUUUUUUUUddddddddlllllldlluRRRRRRRdrUUURlUUUUUrddddrrddlUruLdlUUUUU"
    lower_bound: 100
    rating:
      score: 75.2
      tier: hard
      estimated: true
      revision: 2
      dead_ends: 0.56
      distance: 100
      positions_tried: 1851
    draw: 1000000

  - index: 2
    id: "56cbf5947dc9b904"
    game: sokoban
    board:
      - "--------######-----"
      - "--------#----#-----"
      - "--------#-$#-#-----"
      - "--------#$-$-######"
      - "--------#-##------#"
      - "--------#----#$---#"
      - "--------#--###...-#"
      - "--------#$-$-$...-#"
      - "#########-#-$-...-#"
      - "#--$@$------##...-#"
      - "#-$-#$##----#######"
      - "#-----#######------"
      - "#######------------"
    status: solved
    solution: "LrRRRRRdrruuRuRRdrUUruulllldllddRRldddlluRdrUUruRRurDDlLururruullDDDuuulldllldDDurRRRRlllddldlluRRdrUUdlluurRRRdRRUrDuuuullddRlDuuulluuullldDDDDDDurrddldlluRRdrUUdllllllllddrrUdlluurRRRRRuurRRRdRRuulDDlullllddRdrUUdlluurRRRdrruulDuuurDlulluLLrruullDlDDDDDDurrddldlluRRdrUUdlluurRRRRuuullulLulDDDDDDurrddldlluRRdrUUdllllllllddlluuRRRRRRRRuurRRRdRURllllllddRdrUUdllllllllddlUluRRRRRRRRuurRRRRlllllddRdrUURRlldlluurRRR"
    lower_bound: 132
    rating:
      score: 77.5
      tier: hard
      estimated: true
      revision: 2
      dead_ends: 0.561
      distance: 132
      positions_tried: 2035
    draw: 2000000
