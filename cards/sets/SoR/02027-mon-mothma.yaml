- name: rerolls a die of the event's colour
  p1: {play: [A = character, It = 02027], hand: [E = red event cost 0]}
  p2: {pool: [red 2RD, blue 3MD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [play E, "yes"]
  expect:
    p2: {pool: [1R, 3MD]}

- name: gray matches gray
  p1: {play: [A = character, It = 02027], hand: [E = gray event cost 0]}
  p2: {pool: [gray 2RD, blue 3MD], play: [B = character]}
  luck: [1R]
  steps:
    - p1: [play E, "yes"]
  expect:
    p2: {pool: [1R, 3MD]}
