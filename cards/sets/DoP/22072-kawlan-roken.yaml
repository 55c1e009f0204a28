- name: he guards a Jedi, and shifts a damage
  p1: {play: [Kawlan Roken, Monk = character jedi (damage 2)]}
  steps:
    - p1: [use Kawlan Roken, pick Monk, 1 to Kawlan Roken]
  expect:
    Kawlan Roken: damage 1 Guardian
    Monk: damage 1

- name: an opposing Jedi gives no keyword
  p1: {play: [Kawlan Roken]}
  p2: {play: [Monk = character jedi]}
  steps:
    - p1: activate Kawlan Roken
  expect:
    Kawlan Roken: not Guardian

- name: the indirect damage follows even if nothing was healed
  p1: {play: [It = 22072]}
  steps:
    - p1: use It
  expect: {It: damage 1}
