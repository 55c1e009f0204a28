- name: a downgrade goes and you act again
  p1: {hand: [Unshackle], resources: 1, play: [A = character, Gun = upgrade (on A)]}
  p2: {play: [Mark = downgrade (on A)]}
  steps:
    - p1: play Unshackle
  expect: {Mark: in discard, next: p1 extra}
