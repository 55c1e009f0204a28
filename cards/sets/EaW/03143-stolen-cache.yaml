- name: arrives spent
  p1: {hand: [It = 03143], play: [A = character]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    It: exhausted

- name: cashes in
  p1: {play: [A = character, It = 03143]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    p1: {resources: 1}
    It: in discard

- name: pays nothing while exhausted
  p1: {play: [A = character, It = 03143 (exhausted)]}
  p2: {play: [B = character]}
  steps:
    - p1: [use It]
  expect:
    p1: {resources: 0}
    It: in discard
