- name: it gives a shield after the set-up
  luck: [2MD1]
  setup: true
  settings: {setup_shields: 0}
  p1: {play: [Jedi Sentinel]}
  steps:
    - p1: done
    - p2: done
    - p1: [pick p1, pick Jedi Sentinel]
  expect:
    Jedi Sentinel: shields 1

- name: two shields deal two
  p1: {play: [Jedi Sentinel (shields 2)], pool: [Jedi Sentinel Sp]}
  steps:
    - p1: [resolve Jedi Sentinel Sp, pick Pawn2]
  expect:
    Pawn2: damage 2

- name: three shields deal three
  p1: {play: [Jedi Sentinel (shields 3)], pool: [Jedi Sentinel Sp]}
  steps:
    - p1: [resolve Jedi Sentinel Sp, pick Pawn2]
  expect:
    Pawn2: damage 3

- name: the shields of another copy do not count
  p1: {play: [A = 07055, B = 07055 (shields 3)], pool: [A Sp]}
  steps:
    - p1: [resolve A Sp, pick Pawn2]
  expect:
    Pawn2: damage 2
