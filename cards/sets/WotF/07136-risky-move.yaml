- name: a die goes, and only their next card gives another action
  p1: {play: [A = yellow character], hand: [Risky Move], resources: 9}
  p2: {pool: [2RD], hand: [X = support cost 0, Y = support cost 0]}
  steps:
    - p1: play Risky Move
    - p2: play X
    - expect: {next: p2 extra}
    - p2: play Y
  expect:
    p2: {pool: []}
    next: p1

- name: without a yellow character the die stays
  p1: {hand: [Risky Move], resources: 9}
  p2: {pool: [2RD]}
  steps:
    - p1: play Risky Move
  expect:
    p2: {pool: 1}

- name: an event gains Ambush though nothing was spotted
  p1: {hand: [Risky Move], resources: 1}
  p2: {pool: [2RD], hand: [X = event cost 0]}
  steps:
    - p1: play Risky Move
    - p2: play X
  expect:
    next: p2 extra

- name: under the older rules a failed spot gives no Ambush either
  rules: ffg-launch
  p1: {pool: [1R], hand: [Risky Move], resources: 1}
  p2: {pool: [2RD], hand: [X = event cost 0]}
  steps:
    - p1: play Risky Move
    - p2: play X
  expect:
    next: p1

- name: of several opponents, only the one chosen gets Ambush
  p1: {hand: [Risky Move], resources: 1}
  p2: {hand: [X = support cost 0]}
  p3: {hand: [Y = support cost 0]}
  steps:
    - p1: [play Risky Move, pick p3]
    - p2: play X
    - p3: play Y
  expect:
    next: p3 extra

- name: the Ambush does not outlast the round
  p1: {play: [A = yellow character], hand: [It = 07136], resources: 1}
  p2: {hand: [E = event cost 0]}
  steps:
    - p1: play It
    - p2: pass
    - p1: pass
    - p2: done
    - p1: pass
    - p2: play E
  expect:
    next: p1

- name: a card that has Ambush gains no second action
  p1: {play: [A = yellow character], hand: [It = 07136], resources: 1}
  p2: {hand: ["E = support cost 0; Ambush"], pool: [1R, 1Sh]}
  steps:
    - p1: [play It, pick 1Sh]
    - p2: [play E, resolve 1R]
  expect:
    next: p1
