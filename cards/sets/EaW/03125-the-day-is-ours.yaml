- name: takes it from a claimer
  p1: {play: [A = character], hand: [It = 03125], resources: 5}
  p2: {claimed: true, play: [B = character]}
  steps:
    - p1: [play It]
  expect:
    battlefield: p1
    round: 2

- name: the second claimer uses the claim, and the round then ends
  p1: {hand: [The Day is Ours, Filler], resources: 2}
  p2: {battlefield: Arid Wasteland, claimed: true, resources: 1}
  steps:
    - p1: [play The Day is Ours, ability Arid Wasteland, done]
  expect: {round: 2, battlefield: p1, p2: {resources: 2}, next: p1}
