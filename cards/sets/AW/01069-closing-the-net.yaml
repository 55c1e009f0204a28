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
  p2: {pool: [2MD]}
  steps:
    - p1: [play Closing the Net, no]
  expect:
    Closing the Net: in discard

- name: with no opposing die to choose it cannot go under the deck
  source: Rules Reference, part 8, Choose - target
  p1: {hand: [Closing the Net], resources: 1, pool: [1R]}
  steps:
    - p1: play Closing the Net
  expect: {Closing the Net: in discard, next: p2}

- name: a die that cannot be removed is still one to choose
  p1: {hand: [Closing the Net], resources: 1}
  p2: {play: ["B = character die 1MD 2MD 1R 1F 1Sh -; ongoing: self.dice cannot be removed"], pool: [B 2MD]}
  steps:
    - p1: [play Closing the Net, yes]
  expect: {Closing the Net: in deck, p2: {pool: [B 2MD]}}

- name: the opponent removes the die themselves, so TIE Pilot does not guard it
  p1: {hand: [Closing the Net], resources: 1}
  p2: {pool: [1R]}
  p3: {play: [Pilot = 02004], pool: [Pilot +1RD, 2RD]}
  steps:
    - p1: [play Closing the Net, pick p3]
    - p3: pick 2RD
    - p1: no
  expect: {p2: {pool: [1R]}, p3: {pool: [Pilot +1RD]}}
