- name: damage to a character with a bounty costs a card, once
  p1: {play: [Plot = 18039, Price = downgrade bounty (on A)], pool: [1RD, 2RD, 3RD]}
  p2: {play: [A = character (shields 2), B = character], hand: [X = event, Y = event]}
  steps:
    - p1: [resolve 1RD, pick B, resolve 2RD, pick A]
    - p2: pick Y
    - p1: [resolve 3RD, pick A]
  expect: {Plot: exhausted, p2: {hand: [X]}}

- name: a killing blow counts
  p1: {play: [Plot = 18039, Price = downgrade bounty (on A)], pool: [1RD]}
  p2: {play: [A = character (damage 9), B = character], hand: [X = event]}
  steps:
    - p1: [resolve 1RD, pick A]
  expect: {Plot: exhausted, p2: {hand: []}}
