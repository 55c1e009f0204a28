- name: it docks and leaves, still exhausted
  script: |
    card X1 "Ghost"
      support vehicle
  p1: {play: [A = character, Phantom = 12084 (exhausted), X1]}
  p2: {claimed: true}
  steps:
    - p1: use Phantom
    - expect: {Phantom: upgrade mod not support on Ghost}
    - p1: use Phantom 2
  expect: {Phantom: support exhausted not mod}

- name: an opposing Ghost is no dock
  p1: {play: [A = character, It = 12084]}
  p2: {play: [F = character, Ghost = support vehicle]}
  steps:
    - p1: use It
  expect:
    It: support

- name: the power action does nothing once it is docked
  p1: {play: [A = character, It = 12084, Ghost = support vehicle die 1R 1R 1R 1R 1R 1R]}
  p2: {hand: ["Zap = event cost 0"]}
  luck: [It 1ID]
  steps:
    - p1: use It
    - p2: pass
    - p1: pass
    - p2: done
    - p1: activate Ghost
    - p2: pass
    - p1: use It
  expect:
    p1: {pool: [It 1ID, Ghost 1R]}

- name: it drops its own mods and die as it docks
  p1: {play: [A = character, It = 12084, U = upgrade mod (on It), Ghost = support vehicle], pool: [It 1ID]}
  steps:
    - p1: use It
  expect:
    U: in discard
    p1: {pool: []}
