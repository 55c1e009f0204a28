- name: a support in either discard pile becomes a resource
  p1: {battlefield: Death Star II Wreckage, discard: [Cart = support cost 0, Filler]}
  p2: {discard: [Tank = support cost 3]}
  steps:
    - p1: [claim, ability Death Star II Wreckage]
    - offers: [pick Cart, pick Tank]
    - p1: pick Tank
  expect:
    p1: {resources: 1}
    p2: {aside: [Tank]}

- name: with no support discarded nothing is gained
  p1: {battlefield: It = 21094, discard: [Hat = upgrade]}
  steps:
    - p1: claim
  expect: {p1: {resources: 0, discard: [Hat]}, next: p2}
