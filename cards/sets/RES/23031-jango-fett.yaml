- name: he rerolls a character die after an opposing activation
  p1: {play: [Jango = 23031]}
  p2: {play: [B = character die 1RD 2RD 3RD 1Sh 1R -], pool: [upgrade 2MD]}
  turn: p2
  luck: [3RD, 1R]
  steps:
    - p2: activate B
    - p1: "yes"
  expect: {p2: {pool: [B 1R, 2MD]}, Jango: Resilience}

- name: a bounty from the discard pile wounds its host
  p1: {play: [Jango = 23031], discard: [Mark = downgrade bounty cost 1], resources: 1}
  p2: {play: [B = character, C = character]}
  steps:
    - p1: [use Jango, pick C, option 1]
  expect: {Mark: on C, C: damage 1, p1: {resources: 0}}

- name: or he takes a shield
  p1: {play: [Jango = 23031], hand: [Mark = downgrade bounty]}
  steps:
    - p1: [use Jango, option 2]
  expect: {Jango: shields 1}

- name: a bounty that he cannot afford earns neither damage nor a shield
  p1: {play: [Jango = 23031], hand: [Price = downgrade bounty cost 1]}
  steps:
    - p1: use Jango
  expect:
    Jango: shields 0
    Pawn2: damage 0
    p1: {hand: [Price]}
    next: p2

- name: his damage can defeat the host before the bounty lands
  p1: {play: [Jango = 23031], hand: [Price = downgrade bounty]}
  p2: {play: [Foe = character (damage 9), Mate = character]}
  steps:
    - p1: [use Jango, pick Foe, option 1]
  expect:
    Foe: defeated
    Price: in discard
