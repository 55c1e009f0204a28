- name: readies when the opponent declines to pay
  p1: {play: [Ace = character, Resistance HQ], hand: [Filler]}
  p2: {resources: 1}
  steps:
    - p1: use Resistance HQ
    - offers: [pick Ace, pick Pawn2]
    - p1: pick Ace
    - p2: no
    - p2: pass
    - lacks: [use Resistance HQ]
  expect:
    Ace: shields 1
    Resistance HQ: ready
    p1: {hand: 0}
    p2: {resources: 1}

- name: stays exhausted when they pay
  p1: {play: [Ace = character, Resistance HQ], hand: [Filler]}
  p2: {resources: 1}
  steps:
    - p1: [use Resistance HQ, pick Ace]
    - p2: yes
  expect:
    Resistance HQ: exhausted
    p2: {resources: 0}

- name: readies when they cannot pay
  p1: {play: [Ace = character, Resistance HQ], hand: [Filler]}
  steps:
    - p1: [use Resistance HQ, pick Ace]
  expect:
    Resistance HQ: ready
    next: p2

- name: stays exhausted when the shield is over the limit
  p1: {play: [Ace = character (shields 3), Resistance HQ], hand: [Filler]}
  steps:
    - p1: [use Resistance HQ, pick Ace]
  expect:
    Resistance HQ: exhausted
