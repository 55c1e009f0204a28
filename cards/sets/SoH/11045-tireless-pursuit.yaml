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

- name: no more is moved than the quarry has health left
  p1: {play: [Wanted (on C)], hand: [Tireless Pursuit]}
  p2: {play: [B = character (damage 4), C = character (damage 9)]}
  steps:
    - p1: [play Tireless Pursuit, number 1, yes]
  expect: {B: damage 3, C: defeated}

- name: asking for two moves only the one that fits
  p1: {play: [Wanted (on C)], hand: [Tireless Pursuit]}
  p2: {play: [B = character (damage 4), C = character (damage 9)]}
  steps:
    - p1: [play Tireless Pursuit, number 2, yes]
  expect: {B: damage 3, C: defeated}
