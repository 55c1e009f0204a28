- name: Ambush on your own battlefield
  p1: {battlefield: B = battlefield, hand: [Drop In]}
  steps:
    - p1: [play Drop In]
  expect: {Pawn1: exhausted, next: p1 extra}

- name: none on one merely controlled
  p1: {battlefield: B = battlefield (owner p2), hand: [Drop In]}
  steps:
    - p1: [play Drop In]
  expect: {Pawn1: exhausted, next: p2}

- name: played from another's hand, it asks whose battlefield its player is on
  p1: {battlefield: B = battlefield, play: ["Spy = support; action: play one of opponent.hand event"]}
  p2: {hand: [Drop In]}
  steps:
    - p1: use Spy
  expect: {Pawn1: exhausted, next: p1 extra}
