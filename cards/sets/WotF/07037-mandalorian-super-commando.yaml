- name: arming him deals a damage
  p1: {play: [Mandalorian Super Commando, Pal = character], hand: [Gun = upgrade weapon cost 1, Pack = upgrade equipment cost 1, Knack = upgrade ability cost 0], resources: 1}
  steps:
    - p1: use Mandalorian Super Commando
    - offers: [pick Gun, pick Pack]
    - p1: [pick Gun, pick Pawn2]
  expect:
    Gun: on Mandalorian Super Commando
    Pawn2: damage 1
    p1: {resources: 0}

- name: with nothing to play there is no damage
  p1: {play: [Mandalorian Super Commando]}
  steps:
    - p1: use Mandalorian Super Commando
  expect:
    next: p2

- name: he plays only equipment and weapons that he can pay for, on himself
  p1: {play: [Mandalorian Super Commando, Pal = character], hand: [Vest = equipment upgrade cost 1, Gun = weapon upgrade cost 1, Big = weapon upgrade cost 2, Trick = ability upgrade cost 0], resources: 1}
  steps:
    - p1: use Mandalorian Super Commando
    - offers: [pick Vest, pick Gun]
    - p1: [pick Vest, pick Pal]
  expect: {Vest: on Mandalorian Super Commando, Pal: damage 1, p1: {resources: 0}}

- name: equipment that is no upgrade cannot be played on him
  p1: {play: [It = 07037], hand: [Kalikori, Shock Collar], resources: 5}
  steps:
    - p1: use It
  expect: {p1: {hand: 2, resources: 5}, next: p2}
