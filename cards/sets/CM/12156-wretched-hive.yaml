- name: the opponent may pay a resource
  p1: {play: [Jawa = character scavenger, Wretched Hive]}
  p2: {hand: [A = event], resources: 1}
  steps:
    - p1: use Wretched Hive
    - p2: "yes"
  expect: {p1: {resources: 1}, p2: {resources: 0, hand: 1}, Wretched Hive: exhausted}

- name: one who cannot pay chooses a discard
  p1: {play: [Jawa = character scavenger, Wretched Hive]}
  p2: {hand: [A = event, B = event]}
  steps:
    - p1: use Wretched Hive
    - p2: pick B
  expect: {p2: {hand: [A]}}

- name: it needs a scavenger
  p1: {play: [Wretched Hive]}
  steps:
    - lacks: [use Wretched Hive]

- name: an opponent with no hand may keep the resource
  p1: {play: [A = character scavenger, It = 12156]}
  p2: {resources: 1}
  steps:
    - p1: use It
    - p2: "no"
  expect: {It: exhausted, p1: {resources: 0}, p2: {resources: 1}}

- name: the chosen opponent discards from their own hand
  p1: {play: [A = character scavenger, It = 12156]}
  p2: {hand: [B = event]}
  p3: {hand: [C = event, D = event]}
  steps:
    - p1: [use It, pick p3]
    - offers: [pick C, pick D]
    - p3: pick D
  expect: {p2: {hand: 1}, p3: {hand: [C]}}

- name: an opponent who can pay may discard instead
  p1: {play: [A = character scavenger, It = 12156]}
  p2: {hand: [X = event, Y = event], resources: 1}
  steps:
    - p1: use It
    - p2: ["no", pick Y]
  expect: {Y: in discard, It: exhausted, p2: {resources: 1}}
