- name: a collected bounty comes back
  p1: {play: [LOM = 11038, Mark = downgrade bounty (on Foe)], pool: [2RD]}
  p2: {play: [Foe = character (damage 9), B = character]}
  steps:
    - p1: [resolve 2RD, pick Foe, "yes"]
  expect: {p1: {hand: [Mark]}}

- name: the opponent's does not
  turn: p2
  p1: {play: [LOM = 11038, A = character (damage 9)]}
  p2: {play: [Foe = character, Mark = downgrade bounty (on A)], pool: [2RD]}
  steps:
    - p2: [resolve 2RD, pick A]
  expect: {Mark: in discard, next: p1}

- name: a bounty discarded from the hand stays there
  p1: {play: [11038], hand: [Mark = downgrade bounty], pool: [1R]}
  steps:
    - p1: reroll with Mark
  expect: {Mark: in discard, next: p2}

- name: each of two bounties may come back
  p1: {play: [11038, A = downgrade bounty (on C), B = downgrade bounty (on C)], pool: [2MD]}
  p2: {play: [C = character (damage 9), D = character]}
  steps:
    - p1: [resolve 2MD, pick C, ability 4-LOM, "yes", "yes"]
  expect: {p1: {hand: 2}}
