- name: it rerolls a blank
  p1: {hand: [Chirrut's Staff], resources: 1, pool: ["-", 1R]}
  luck: [1MD]
  steps:
    - p1: [play Chirrut's Staff, "yes"]
  expect: {p1: {pool: [1MD, 1R]}}

- name: on its owner it turns the blank
  p1: {play: [Chirrut Îmwe = blue character], hand: [Chirrut's Staff], resources: 1, pool: ["-", 1R]}
  steps:
    - p1: [play Chirrut's Staff, "yes", side 1RD]
  expect: {p1: {pool: [1RD, 1R]}}

- name: discarded at once by the upgrade limit, it is no longer on him
  p1: {play: [Chirrut Îmwe = blue character, 3x Kit = upgrade (on Chirrut Îmwe)], hand: [Chirrut's Staff], resources: 1, replaced: true, pool: ["-"]}
  luck: [1R]
  steps:
    - p1: [play Chirrut's Staff, pick Chirrut's Staff, "yes"]
  expect: {p1: {pool: [1R]}, next: p2}

- name: on its owner it turns an opposing blank that cannot be rerolled
  p1: {play: [Monk = 18046], hand: [Chirrut's Staff], resources: 1}
  p2: {play: [Foe = character die 1RD 2RD 3RD 1Sh 1R -, No Room For Failure], pool: [Foe -]}
  steps:
    - p1: [play Chirrut's Staff, "yes", side 1Sh]
  expect: {p2: {pool: [Foe 1Sh]}}
