- name: blue dice pay for a card up to their total
  p1: {hand: [Destiny, A = support cost 3, B = support cost 1, C = support cost 4], pool: [blue 1MD, blue 2Sh, red 3RD]}
  steps:
    - p1: play Destiny
    - offers: [pick 1MD, pick 2Sh, done]
    - p1: [pick 1MD, pick 2Sh]
    - offers: [pick A, pick B]
    - p1: pick A
  expect:
    A: in play
    p1: {pool: [3RD]}

- name: droid dice count as they stood
  p1: {play: [P = character, A = 03013 (on P), B = 03013 (on P)], hand: [Destiny, Tank = support cost 4], pool: [A XMD, B XF]}
  steps:
    - p1: [play Destiny, pick A XMD, pick B XF]
  expect:
    Tank: in play

- name: with no die removed even a free card stays
  p1: {hand: [Destiny, A = support cost 0], pool: [blue 1MD]}
  steps:
    - p1: [play Destiny, done]
  expect:
    A: in hand
    next: p2

- name: an optional discount does not stretch the limit
  source: its clarification
  p1: {play: [P = character, It Binds All Things], hand: [Destiny, Axe = blue upgrade cost 3], pool: [blue 2MD]}
  steps:
    - p1: [play Destiny, pick 2MD]
  expect:
    Axe: in hand
    next: p2

- name: only one die of a character with Resilience can pay
  p1: {play: ["P = blue character die 1MD 2MD 1F 1Sh 1R -; Resilience (elite)"], hand: [Destiny, A = support cost 2], pool: [P 1MD, P 2MD]}
  steps:
    - p1: [play Destiny, pick P 2MD]
  expect:
    A: in play
    p1: {pool: [P 1MD]}

- name: a die that cannot be removed is not offered
  p1:
    play: ["P = blue character die 1MD 2MD 1F 1Sh 1R -; ongoing: self.dice cannot be removed"]
    hand: [Destiny]
    pool: [P 1MD, blue 2Sh]
  steps:
    - p1: play Destiny
    - offers: [pick 2Sh, done]

- name: a blank pays for a card that costs nothing
  p1: {hand: [02101, Hut = support cost 0, Fort = support cost 1], pool: [blue -]}
  steps:
    - p1: [play Destiny, pick -]
  expect: {p1: {hand: [Fort], pool: 0}, Hut: in play}
