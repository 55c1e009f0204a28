- name: she gains one and may repair a support
  p1: {play: [Rose (damage 1), Jet = support (damage 2)], pool: [Rose Sp]}
  steps:
    - p1: [resolve Rose Sp, yes]
  expect:
    p1: {resources: 1}
    Jet: damage 1
    Rose: damage 1
