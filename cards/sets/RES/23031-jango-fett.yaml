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
