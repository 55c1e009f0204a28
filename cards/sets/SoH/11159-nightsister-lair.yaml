- name: only your first of the round pays
  p1: {battlefield: It = 11159, hand: [N = downgrade cost 0, M = downgrade cost 0], play: [A = character]}
  p2: {hand: [O = downgrade cost 0], play: [B = character]}
  steps:
    - p1: [play N, "yes"]
    - p2: [play O]
    - p1: [play M]
  expect:
    p1: {resources: 1}
    p2: {resources: 0}
    next: p2

- name: a downgrade played before you took the battlefield was the first
  p1: {hand: [N = downgrade cost 0, M = downgrade cost 0, "Grab = event cost 0; play: take control of battlefield"]}
  p2: {battlefield: It = 11159, claimed: true}
  steps:
    - p1: [play N, play Grab, play M]
  expect: {battlefield: p1, p1: {resources: 0}, next: p1}

- name: of two downgrades that one effect plays, only one is the first
  p1: {battlefield: It = 11159, hand: [N = downgrade cost 0, M = downgrade cost 0, "Both = event cost 0; play: for hex in you.hand downgrade: play hex"]}
  steps:
    - p1: [play Both, "yes"]
  expect: {N: in play, M: in play, p1: {resources: 1}, next: p2}

- name: a downgrade played before it became the battlefield was the first
  p1: {battlefield: Old = battlefield, aside: [It = 11159], hand: [N = downgrade cost 0, M = downgrade cost 0, "Go = event cost 0; play: switch the battlefield with one of you.aside battlefield"]}
  p2: {claimed: true}
  steps:
    - p1: [play N, play Go, play M]
  expect: {It: in play, p1: {resources: 0}, next: p1}

- name: one played for free counts
  p1: {battlefield: It = 11159, hand: [N = downgrade cost 3, "Gift = event cost 0; play: play one of you.hand downgrade for free"]}
  steps:
    - p1: [play Gift, "yes"]
  expect: {N: in play, p1: {resources: 1}}

- name: it pays again in the next round, and never an opponent
  p1: {battlefield: 11159, hand: [X = downgrade cost 0, Y = downgrade cost 0]}
  p2: {hand: [Z = downgrade cost 0]}
  steps:
    - p1: [play X, "yes"]
    - p2: play Z
    - p1: pass
    - p2: pass
    - p1: [done, play Y, "yes"]
  expect: {p1: {resources: 4}, p2: {resources: 2}}
