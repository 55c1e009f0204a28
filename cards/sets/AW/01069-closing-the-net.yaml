- name: the opponent picks the die, and the event goes under your deck
  p1: {hand: [Closing the Net], resources: 1, deck: [Filler], pool: [1R]}
  p2: {pool: [2MD, 3RD]}
  steps:
    - p1: play Closing the Net
    - offers: [pick 2MD, pick 3RD]
    - p2: pick 2MD
    - p1: yes
  expect:
    p1: {deck: [Filler, Closing the Net], discard: []}
    p2: {pool: [3RD]}

- name: it may be discarded as usual
  p1: {hand: [Closing the Net], resources: 1}
  steps:
    - p1: [play Closing the Net, no]
  expect:
    Closing the Net: in discard
