- name: an odd cost heals, and an even curse readies them
  p1: {play: [Mothers = 24011, A = character (damage 2)], hand: [Cart = support cost 1, Hex = downgrade curse], resources: 1}
  steps:
    - p1: [play Cart, "yes", pick A]
    - expect: {Mothers: exhausted}
    - p2: pass
    - p1: [play Hex, "yes"]
  expect: {A: damage 1, Mothers: ready}
