- name: he draws and buries a card
  p1: {play: [Tech], hand: [A = event], deck: [B = event, C = event]}
  steps:
    - p1: [use Tech, pick A]
  expect: {p1: {hand: [B], deck: [C, A]}}

- name: the special finds a red weapon or vehicle in the deck
  p1: {play: [Tech], pool: [Tech Sp], resources: 1, deck: [A = red upgrade weapon cost 2, B = red support vehicle cost 2, C = support vehicle, E = red support]}
  steps:
    - p1: [resolve Tech Sp, option 1]
    - offers: [pick A, pick B, done]
    - p1: pick B
  expect: {B: in play, p1: {resources: 0}}

- name: or in the discard pile
  p1: {play: [Tech], pool: [Tech Sp], discard: [A = red upgrade weapon cost 1]}
  steps:
    - p1: [resolve Tech Sp, option 2, pick A]
  expect: {A: on Tech}

- name: a vehicle can be piloted
  p1: {play: [Tech, Jet = support vehicle die 1MD 2RD 3ID 1Sh 1R -]}
  steps:
    - p1: [activate Tech, yes]
  expect: {Jet: piloted exhausted}

- name: with no card to draw he buries none
  p1: {play: [It = 24059], deck: [], hand: [Trick = event]}
  steps:
    - p1: use It
  expect: {Trick: in hand}
