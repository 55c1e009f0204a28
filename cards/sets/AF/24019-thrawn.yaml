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

- name: an opponent with no character cannot buy the card back
  alliances: true
  p1: {play: [It = 24019], pool: [1MD]}
  p2: {}
  p3: {play: [A = character (damage 9)], hand: [Junk = event cost 9]}
  p4: {}
  steps:
    - p1: [resolve 1MD, pick A]
    - p3: pass
    - p2: pass
    - p4: pass
    - p1: [activate It, yes]
  expect: {Junk: in deck, next: p3}

- name: an empty hand gives the opponent no choice
  p1: {play: [It = 24019]}
  steps:
    - p1: activate It
  expect: {next: p2, p2: {hand: 0}}
