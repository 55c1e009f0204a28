- name: an event lets a leader recover a card
  p1: {play: [A = character leader], hand: [Intel Breach], discard: [Gem = support]}
  p2: {hand: [Plan = event]}
  steps:
    - p1: [play Intel Breach, "yes", pick Gem]
  expect: {p1: {hand: [Gem], aside: [Intel Breach]}, p2: {discard: [Plan]}}

- name: without a leader it stays on the deck
  p1: {hand: [Intel Breach], discard: [Gem = support]}
  p2: {hand: [Plan = event]}
  steps:
    - p1: [play Intel Breach, "yes", pick Gem]
  expect: {p1: {hand: [], deck: 11, aside: [Intel Breach]}}

- name: declining draws nothing
  p1: {play: [A = character leader], hand: [Intel Breach]}
  p2: {hand: [Plan = event]}
  steps:
    - p1: [play Intel Breach, "no"]
  expect: {p1: {hand: [], aside: [Intel Breach]}}

- name: another type is only discarded
  p1: {play: [A = character leader], hand: [Intel Breach]}
  p2: {hand: [Hut = support]}
  steps:
    - p1: play Intel Breach
  expect: {p1: {hand: [], aside: [Intel Breach]}, p2: {discard: [Hut]}}

- name: with an empty hand opposite it is still set aside
  p1: {play: [A = character leader], hand: [It = 16018], discard: [Gem = event]}
  steps:
    - p1: play It
  expect: {p1: {hand: [], aside: [It]}, next: p2}
