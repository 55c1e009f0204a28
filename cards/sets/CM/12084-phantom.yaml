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
