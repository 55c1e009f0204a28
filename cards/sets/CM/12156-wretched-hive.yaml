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
