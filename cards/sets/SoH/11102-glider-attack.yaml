- name: each resource blocks one
  p1: {hand: [It = 11102], play: [A = character ewok]}
  p2: {resources: 2, play: [B = character]}
  steps:
    - p1: [play It]
    - offers: [number 0, number 1, number 2]
    - p2: [number 2]
  expect:
    A: exhausted
    B: damage 1
    p2: {resources: 0}

- name: three is the most that can be paid
  p1: {hand: [It = 11102], play: [A = character ewok, "Amp = support; before opponents.characters is dealt damage: increase by 1"]}
  p2: {play: [B = character, C = character], resources: 9}
  steps:
    - p1: [play It]
    - p2: [2 to B, number 2]
    - offers: [number 0, number 1]
    - p2: number 1
  expect:
    B: damage 2
    C: damage 0
    p2: {resources: 6}

- name: nothing without an Ewok
  p1: {hand: [It = 11102], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    B: damage 0

- name: played again in one action, it can be bought off again
  p1: {hand: [It = 11102], play: [A = character ewok, C = character ewok, Again = 08047]}
  p2: {resources: 6, play: [B = character]}
  steps:
    - p1: [play It, pick A]
    - p2: number 3
    - p1: "yes"
    - p2: number 2
  expect: {B: damage 1, p2: {resources: 1}}

- name: the chosen opponent pays
  p1: {play: [E = character ewok], hand: [Glider Attack]}
  p2: {resources: 3}
  p3: {resources: 1}
  steps:
    - p1: [play Glider Attack, pick p3]
    - p3: number 1
  expect: {Pawn3: damage 2, p2: {resources: 3}, p3: {resources: 0}}

- name: resources can block ahead of shields
  p1: {play: [E = character ewok], hand: [Glider Attack]}
  p2: {play: [A = character (shields 3)], resources: 3}
  steps:
    - p1: play Glider Attack
    - p2: ["no", number 3]
  expect: {A: damage 0 shields 3, p2: {resources: 0}}
