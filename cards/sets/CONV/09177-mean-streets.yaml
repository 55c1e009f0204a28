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

- name: resources left by others discount an event without a scoundrel
  p1: {hand: ["Gift = event cost 2; play: gain 3 resources"]}
  p2: {battlefield: Mean Streets (resources 2), pool: [1R]}
  steps:
    - p1: [claim, ability Mean Streets, "yes"]
  expect: {p1: {resources: 3}, Mean Streets: resources 2}

- name: in Alliances, it takes a resource while set aside
  alliances: true
  p1: {battlefield: Field = battlefield, play: [A = character scoundrel], hand: ["Gift = event cost 1; play: gain 3 resources"]}
  p2: {aside: [Mean Streets]}
  p3: {aside: [Cave = battlefield]}
  p4: {aside: [Lake = battlefield]}
  steps:
    - p1: [claim, pick Mean Streets, ability Mean Streets, "yes", "yes"]
  expect: {p1: {resources: 3}}
