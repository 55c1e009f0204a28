- name: draws one and buries one
  p1: {play: [A = character, It = 02099 (on A)], hand: [E = event], deck: [F = event, G = event]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, "yes", pick E]
  expect:
    p1: {hand: [F], deck: [G, E]}

- name: declining buries nothing
  p1: {play: [A = character, It = 02099 (on A)], hand: [E = event]}
  p2: {play: [B = character]}
  steps:
    - p1: [activate A, "no"]
  expect:
    p1: {hand: [E]}

- name: with an empty deck nothing is drawn, so nothing is buried
  p1: {play: [A = character die 1R - - - - -, It = 02099 (on A)], hand: [Filler], deck: []}
  steps:
    - p1: activate A
  expect: {p1: {hand: 1, deck: 0}, next: p2}
