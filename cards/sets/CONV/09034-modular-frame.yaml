- name: it passes from a droid to the general
  p1: {play: [A = character droid (damage 9), G = 09021, It = 09034 (on A)], pool: [2MD]}
  steps:
    - p1: [resolve 2MD, pick A, yes]
  expect:
    It: on G
    G: health 10

- name: it falls off anyone else
  p1: {hand: [It = 09034], resources: 0}
  steps:
    - p1: play It
  expect:
    It: in discard
