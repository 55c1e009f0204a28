- name: the special takes a shield from any card, then resolves another side
  p1: {play: [Millennium Falcon, Ally = character (shields 1)], pool: [Millennium Falcon Sp]}
  p2: {play: [Foe = character (shields 2), Bare = character]}
  steps:
    - p1: resolve Millennium Falcon Sp
    - offers: [pick Ally, pick Foe]
    - p1: pick Foe
    - offers: [side 2RD, side 3RD, side 2Sh, side 1R]
    - p1: [side 3RD, pick Foe]
  expect:
    Foe: shields 0 damage 2
    p1: {pool: []}
    next: p2

- name: with no shield to take it does nothing
  p1: {play: [Millennium Falcon], pool: [Millennium Falcon Sp]}
  steps:
    - p1: resolve Millennium Falcon Sp
  expect:
    p1: {pool: [], resources: 0}
    next: p2

- name: your own shield must go if it is the only one, and may come back doubled
  p1: {play: [A = character (shields 1), Ship = 19021], pool: [Ship Sp]}
  steps:
    - p1: [resolve Ship Sp, side 2Sh, pick A]
  expect: {A: shields 2, p1: {pool: []}}
