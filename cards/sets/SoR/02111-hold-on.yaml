- name: shields change hands
  p1: {hand: [It = 02111], play: [A = character, X = character (shields 3)]}
  p2: {play: [B = character]}
  steps:
    - p1: [play It, number 2, pick A]
  expect:
    A: shields 2
    X: shields 1
    next: p1 extra

- name: shields may go to an opposing character at its limit, and the excess is lost
  p1: {play: [A = character (shields 3)], hand: ["Hold On!"]}
  p2: {play: [B = character (shields 3)]}
  steps:
    - p1: ["play Hold On!", number 2]
  expect: {A: shields 1, B: shields 3, next: p1 extra}
