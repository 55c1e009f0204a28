- name: playing it may hurt a cursed character
  p1: {play: [Witch = character witch, Hex = downgrade curse (on A), Price = downgrade bounty (on B)], hand: [Nightsister Assassins], resources: 2}
  p2: {play: [A = character, B = character]}
  steps:
    - p1: [play Nightsister Assassins, "yes"]
  expect: {A: damage 1, B: damage 0}

- name: it needs a witch
  p1: {hand: [Nightsister Assassins], resources: 2}
  steps:
    - lacks: [play Nightsister Assassins]

- name: the reprint hits a character with anyone's curse
  p1: {play: [W = character witch, Hex = downgrade curse (on B)], hand: [20221], resources: 2}
  p2: {play: [B = character, C = character, Jinx = downgrade curse (on W)]}
  steps:
    - p1: [play Nightsister Assassins, "yes"]
    - offers: [pick W, pick B]
