- name: she gains one and may repair a support
  p1: {play: [Rose (damage 1), Jet = support (damage 2)], pool: [Rose Sp]}
  steps:
    - p1: [resolve Rose Sp, yes]
  expect:
    p1: {resources: 1}
    Jet: damage 1
    Rose: damage 1

- name: she may repair an opponent's support, but not a character
  p1: {play: [It = 05040 (damage 2)], pool: [It Sp]}
  p2: {play: [Foe = character, S = support (damage 2)]}
  steps:
    - p1: [resolve It Sp, "yes"]
  expect: {S: damage 1, It: damage 2, p1: {resources: 1}}

- name: the reprint gains one with no support in play
  p1: {play: [It = 20018], pool: [It Sp]}
  steps:
    - p1: resolve It Sp
  expect: {p1: {resources: 1}, next: p2}
