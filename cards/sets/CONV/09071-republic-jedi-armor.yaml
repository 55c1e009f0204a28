- name: a Jedi gets a shield too
  p1: {hand: [It = 09071], resources: 2, play: [A = character jedi]}
  steps:
    - p1: play It
  expect:
    A: health 11, shields 1

- name: others get only health
  p1: {hand: [It = 09071], resources: 2}
  steps:
    - p1: play It
  expect:
    Pawn1: health 11, shields 0

- name: replacing it defeats a host that needed the health
  p1: {play: [A = character (damage 10), B = character, 09071 (on A)], hand: [Hat = upgrade cost 2]}
  steps:
    - p1: play Hat
  expect:
    A: defeated
