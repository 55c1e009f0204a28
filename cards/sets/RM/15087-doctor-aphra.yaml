- name: set-aside droids that are not characters may join the deck, six at most
  setup: true
  p1: {play: [Doctor Aphra], aside: [7x Probe = support droid, Butler = red character droid, Tank = support vehicle]}
  p2: {play: [Foe = red character]}
  luck: [Doctor Aphra 2RD]
  steps:
    - p1: done
    - p2: done
    - p1: pick p1
    - p1: "yes"
    - offers: [pick Probe, done]
    - p1: [pick Probe, pick Probe, pick Probe, pick Probe, pick Probe, pick Probe]
  expect: {p1: {deck: 11, hand: 5, aside: [Probe, Butler, Tank]}}

- name: her droids may each deal one, and other cards do not
  p1: {play: [Doctor Aphra], hand: [A = support droid cost 0, B = support droid cost 0, Tank = support vehicle cost 0]}
  p2: {hand: [Theirs = support droid cost 0]}
  steps:
    - p1: [play A, "yes"]
    - p2: play Theirs
    - p1: [play B, "no"]
    - p2: pass
    - p1: play Tank
  expect: {Pawn2: damage 1, Doctor Aphra: damage 0, next: p2}

- name: a droid upgrade counts, and she picks the opponent
  p1: {play: [Doctor Aphra], hand: [A = upgrade droid cost 0]}
  p2: {}
  p3: {}
  steps:
    - p1: [play A, "yes", pick p3]
  expect: {Pawn2: damage 0, Pawn3: damage 1}

- name: the reprint deals one for a droid downgrade played on an opposing character
  p1: {play: [Aphra = 20227], hand: [Lom = 24032], resources: 2}
  steps:
    - p1: [play Lom, "yes"]
  expect: {Pawn2: damage 1, Aphra: damage 0}
