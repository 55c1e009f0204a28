- name: an odd cost heals, and an even curse readies them
  p1: {play: [Mothers = 24011, A = character (damage 2)], hand: [Cart = support cost 1, Hex = downgrade curse], resources: 1}
  steps:
    - p1: [play Cart, "yes", pick A]
    - expect: {Mothers: exhausted}
    - p2: pass
    - p1: [play Hex, "yes"]
  expect: {A: damage 1, Mothers: ready}

- name: their own play heals
  p1: {play: [A = character (damage 2)], hand: [It = 24011], resources: 1}
  steps:
    - p1: [play It, yes, pick A]
  expect:
    A: damage 1

- name: an odd curse readies them first and then heals
  p1: {play: [A = character (damage 2), It = 24011 (exhausted)], hand: [C = downgrade curse cost 1], resources: 1}
  steps:
    - p1: [play C, ability It 2, yes, yes, pick A]
  expect:
    A: damage 1
