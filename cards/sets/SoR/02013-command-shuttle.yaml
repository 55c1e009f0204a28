- name: borrows your character's special
  p1: {play: [A = character, It = 02013, "X = character; special: gain 2 resources"], pool: [It Sp]}
  p2: {play: [B = character, "C = character; special: gain 1 resource"]}
  steps:
    - p1: [resolve It Sp]
  expect:
    p1: {resources: 2}
