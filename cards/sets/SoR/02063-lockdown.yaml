- name: two Red characters take it
  p1: {hand: [It = 02063], play: [A = character, 2x X = red character]}
  p2: {battlefield: F = battlefield, play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    battlefield: p1
    next: p1 extra

- name: one does not
  p1: {hand: [It = 02063], play: [A = character, X = red character]}
  p2: {battlefield: F = battlefield, play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    battlefield: p2

- name: it takes a claimed battlefield, and the extra action follows
  p1: {play: [A = red character, B = red character], hand: [Lockdown]}
  p2: {battlefield: "05176", claimed: true}
  steps:
    - p1: play Lockdown
  expect: {battlefield: p1, p1: {claimed: false}, next: p1 extra}
