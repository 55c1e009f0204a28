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

- name: it needs a card in hand, and may shield an opponent's character
  p1: {play: [A = character, It = 01113], hand: [Filler]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It, pick B]
    - p2: pass
    - lacks: [use It]
  expect: {B: shields 1, It: ready}

- name: you may pick the opponent who cannot pay
  p1: {play: [A = character, It = 01113], hand: [Filler]}
  p2: {resources: 1}
  p3: {}
  steps:
    - p1: [use It, pick A, pick p3]
  expect: {It: ready, p2: {resources: 1}}
