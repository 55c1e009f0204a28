- name: another die gains two
  p1: {battlefield: F = battlefield, play: [Lobot], pool: [Lobot Sp, 1R]}
  steps:
    - p1: [resolve Lobot Sp]
  expect: {p1: {resources: 3}, Lobot: Guardian}

- name: no Guardian without the battlefield
  p1: {play: [Lobot]}
  p2: {battlefield: F = battlefield}
  steps:
    - lacks: [use Lobot]
  expect: {Lobot: not Guardian}
