- name: unpaid
  p1: {pool: [It Sp], play: [A = character, It = 03044 (on A)]}
  p2: {hand: [E = event, F = event, G = event], resources: 2, play: [B = character]}
  steps:
    - p1: [resolve It Sp, pick E, pick F]
    - p2: [no]
  expect:
    p2: {hand: [G], resources: 2}

- name: paid
  p1: {pool: [It Sp], play: [A = character, It = 03044 (on A)]}
  p2: {hand: [E = event, F = event], resources: 2, play: [B = character]}
  steps:
    - p1: [resolve It Sp]
    - p2: [yes]
  expect:
    p2: {hand: [E, F], resources: 0}

- name: too poor
  p1: {pool: [It Sp], play: [A = character, It = 03044 (on A)]}
  p2: {hand: [E = event, F = event], resources: 1, play: [B = character]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p2: {hand: [], resources: 1}

- name: with one card in hand, two are not chosen and nothing follows
  source: part 7, "Then" effects
  p1: {pool: [It Sp], play: [A = character, It = 03044 (on A)]}
  p2: {hand: [E = event]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p2: {hand: [E]}

- name: among three players the one whose hand was seen decides
  p1: {play: [A = character, It = 03044 (on A)], pool: [It Sp]}
  p2: {hand: [B = event, C = event], resources: 2}
  p3: {hand: [D = event, E = event, F = event], resources: 2}
  steps:
    - p1: [resolve It Sp, pick p3, pick D, pick F]
    - p3: "no"
  expect: {p3: {hand: [E], resources: 2}, p2: {hand: 2}, p1: {sees: [E]}}
