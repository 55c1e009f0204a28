- name: it is worth your yellow characters
  p1: {play: [A = yellow character, B = yellow character, C = red character, Gang Up (on C)], pool: [Gang Up XID]}
  p2: {play: [D = yellow character]}
  steps:
    - p1: resolve Gang Up XID
  expect:
    D: damage 2
