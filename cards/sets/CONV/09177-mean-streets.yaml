- name: its resources discount an event
  p1: {battlefield: It = 09177 (resources 1), play: [A = character scoundrel], hand: [X = event cost 3, Y = support cost 0], resources: 1}
  steps:
    - p1: [claim, ability It, yes, yes]
  expect:
    It: resources 2
    p1: {resources: 0, discard: [X]}

- name: no scoundrel, no resource
  p1: {battlefield: It = 09177}
  steps:
    - p1: [claim, ability It]
  expect:
    It: resources 0
    next: p2
