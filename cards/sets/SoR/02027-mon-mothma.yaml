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

- name: she rerolls an opponent's die after her own event, and does nothing after theirs
  p1: {play: [Mon Mothma], hand: [Mine = blue event cost 0]}
  p2: {pool: [blue 2RD], hand: [Theirs = blue event cost 0]}
  luck: [1R]
  steps:
    - p1: [play Mine, yes]
    - p2: play Theirs
  expect: {p2: {pool: [1R]}, next: p1}
