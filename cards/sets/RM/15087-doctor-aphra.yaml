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
