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

- name: a die that an opponent is forced to resolve deals their damage, not yours
  p1: {play: [Hunt And Eliminate, Mark = downgrade bounty (on Pawn2)], battlefield: Tipoca City}
  p2: {pool: [3MD], hand: [Filler]}
  luck: [1RD]
  steps:
    - p1: [claim, ability Tipoca City, "yes"]
    - p2: pick Pawn2
  expect: {Pawn2: damage 1, Hunt And Eliminate: ready, p2: {hand: 1}}

- name: the damage of your special is yours, though they share it out
  p1: {play: [Plot = 18039, Price = downgrade bounty (on Pawn2), Rifle = 01008 (on Pawn1)], pool: [Rifle Sp]}
  p2: {hand: [X = event]}
  steps:
    - p1: resolve Rifle Sp
  expect: {Pawn2: damage 2, Plot: exhausted, p2: {hand: []}}

- name: damage that shields block is still dealt
  p1: {play: [Hunt And Eliminate, Price = downgrade bounty (on Foe)], pool: [1RD]}
  p2: {play: [Foe = character (shields 1)], hand: [X = event, Y = event]}
  steps:
    - p1: [resolve 1RD, pick Foe]
    - p2: pick Y
  expect: {Hunt And Eliminate: exhausted, p2: {hand: [X]}}
