- name: damage moves past shields to the quarry
  p1: {play: [A = character (damage 1), Mark = downgrade bounty (on B)], hand: [Pursuit = 11045]}
  p2: {play: [Foe = character (damage 3), B = character (shields 1), C = character]}
  steps:
    - p1: [play Pursuit, number 2]
  expect: {Foe: damage 1, B: damage 2 shields 1, next: p1 extra}

- name: damage with no other quarry to go to is not offered
  p1: {play: [A = character, Mark = downgrade bounty (on B)], hand: [Pursuit = 11045]}
  p2: {play: [Foe = character (damage 3), B = character (damage 1)]}
  steps:
    - p1: [play Pursuit, number 2]
  expect: {Foe: damage 1, B: damage 3}
