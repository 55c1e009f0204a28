- name: the character comes back fresh
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R - (damage 5), U = unique character], hand: [Evacuate], resources: 4}
  steps:
    - p1: [play Evacuate]
    - expect: {A: defeated}
    - p2: [pass]
    - p1: [pass]
  expect: {A: not defeated damage 0 dice 1}
