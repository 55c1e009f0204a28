- name: the opponent may take two damage to get the card back
  p1: {play: [Thrawn]}
  p2: {hand: [A = event, B = event]}
  steps:
    - p1: [activate Thrawn, yes, pick B]
    - p2: yes
  expect: {Pawn2: damage 2, p2: {hand: [A, B]}}

- name: or leave it on the deck
  p1: {play: [Thrawn]}
  p2: {hand: [A = event, B = event], deck: [C = event]}
  steps:
    - p1: [activate Thrawn, yes, pick B]
    - p2: no
  expect: {Pawn2: damage 0, p2: {hand: [A], deck: [B, C]}}

- name: declining gives the opponent no choice
  p1: {play: [Thrawn]}
  p2: {hand: [A = event]}
  steps:
    - p1: [activate Thrawn, no]
  expect: {p2: {hand: [A]}, next: p2}
