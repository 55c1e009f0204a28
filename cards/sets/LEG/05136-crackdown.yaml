- name: a wholly wounded team pays a resource
  p1: {hand: [Crackdown]}
  p2: {play: [A = character (damage 1), B = character (damage 2)]}
  steps:
    - p1: play Crackdown
  expect:
    p1: {resources: 1}

- name: one unhurt character forbids it
  p1: {hand: [Crackdown]}
  p2: {play: [A = character (damage 1), B = character]}
  steps:
    - lacks: [play Crackdown]

- name: one wholly wounded opponent of two is enough
  p1: {hand: [Crackdown]}
  p2: {play: [A = character]}
  p3: {play: [B = character (damage 1)]}
  steps:
    - p1: play Crackdown
  expect: {p1: {resources: 1}}
