- name: with the battlefield it empties the opponent's purse
  p1: {hand: [Occupation], resources: 3, battlefield: Echo Base}
  p2: {resources: 4}
  steps:
    - p1: play Occupation
  expect:
    p1: {resources: 1}
    p2: {resources: 0}

- name: without the battlefield it cannot be played
  p1: {hand: [Occupation], resources: 3}
  p2: {battlefield: Echo Base}
  turn: p1
  steps:
    - has: [pass]
    - lacks: [play Occupation]
