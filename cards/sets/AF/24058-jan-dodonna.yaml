- name: he brings one trooper
  setup: true
  p1: {play: [Jan Dodonna]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {play: [Jan Dodonna, Rebel Trooper]}}

- name: elite, he brings two
  setup: true
  p1: {play: [Jan Dodonna (elite)]}
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
  expect: {p1: {play: 3}}

- name: only one of two dice can be removed at once
  turn: p2
  p1: {play: [Jan Dodonna (elite)], pool: [Jan Dodonna 2Dc, Jan Dodonna 2R]}
  p2: {hand: ["Jam = event; play: remove dice"]}
  steps:
    - p2: [play Jam, pick Jan Dodonna 2Dc]
  expect: {p1: {pool: [Jan Dodonna 2R]}}

- name: the trooper that he brings activates with its own die
  setup: true
  p1: {play: [Jan Dodonna]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, activate Rebel Trooper]
  expect: {Rebel Trooper: exhausted Guardian, p1: {pool: 1}}
