- name: it needs a bounty hunter
  p1: {hand: [Tracked Target], resources: 1}
  steps:
    - lacks: [play Tracked Target]

- name: it draws on activation and on defeat
  p1: {play: [Major = red character, Tracked Target (on Foe)], pool: [1MD]}
  p2: {play: [Foe = red character (damage 9), Monk = blue character]}
  turn: p2
  steps:
    - p2: activate Foe
    - p1: ["yes", resolve 1MD, pick Foe, "yes"]
  expect: {p1: {hand: 2}}

- name: the card is for its controller, who may decline
  p1: {play: [Tracked Target (on A)]}
  p2: {play: [A = character]}
  turn: p2
  steps:
    - p2: activate A
    - p1: "no"
  expect: {p1: {hand: 0}, p2: {hand: 0}}
