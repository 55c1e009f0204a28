- name: each damage healed is a resource
  p1: {hand: [No Good To Me Dead]}
  p2: {play: [A = character (damage 5)]}
  steps:
    - p1: play No Good To Me Dead
    - offers: [number 0, number 1, number 2]
    - p1: number 2
  expect:
    A: damage 3
    p1: {resources: 2}

- name: no more than it has
  p1: {hand: [No Good To Me Dead]}
  p2: {play: [A = character (damage 1)]}
  steps:
    - p1: play No Good To Me Dead
    - offers: [number 0, number 1]
    - p1: number 1
  expect:
    p1: {resources: 1}

- name: healing that is forbidden earns nothing
  p1: {hand: [It = 05095]}
  p2: {play: [B = character (damage 4), Relentless]}
  steps:
    - p1: [play It, number 2]
  expect: {B: damage 4, p1: {resources: 0}}
