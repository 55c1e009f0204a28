- name: the character comes back fresh
  p1: {play: [A = character die 1RD 2MD 1F 1Sh 1R - (damage 5), U = unique character], hand: [Evacuate], resources: 4}
  steps:
    - p1: [play Evacuate]
    - expect: {A: defeated}
    - p2: [pass]
    - p1: [pass]
  expect: {A: not defeated damage 0 dice 1}

- name: an elite character returns elite, in time for the next round, without its upgrades
  p1: {play: [A = character points 8/11 die 1RD 2MD 1F 1Sh 1R - (elite exhausted), U = unique character, Gun = upgrade (on A)], hand: [Evacuate], resources: 4}
  steps:
    - p1: play Evacuate
    - p2: pass
    - p1: pass
  expect: {A: in play ready elite dice 2, Gun: in discard}

- name: a character that is saved from defeat is left as it is
  p1: {play: [A = yellow character (damage 7), U = unique character, 01137 (on A)], hand: [Evacuate], resources: 4}
  steps:
    - p1: play Evacuate
    - p2: pass
    - p1: pass
  expect: {A: in play damage 2}

- name: a character that Training made elite comes back with one die
  p1: {play: [A = red character die 1RD 2MD 1F 1Sh 1R -, U = unique character, Training (on A)], hand: [Evacuate], resources: 4}
  steps:
    - p1: play Evacuate
    - p2: pass
    - p1: pass
  expect: {A: in play not elite dice 1}

- name: a character taken from an opponent returns to its owner
  p1: {play: [A = character, B = red character (owner p2)], hand: [It = 08079], resources: 4}
  p2: {play: [C = character]}
  steps:
    - p1: [play It, pick B]
    - p2: pass
    - p1: pass
  expect: {B: controller p2 not defeated}
