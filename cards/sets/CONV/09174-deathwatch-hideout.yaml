- name: Satine saves a card
  p1: {battlefield: It = 09174, play: [A = 09091], discard: [X = event], deck: [Y = event]}
  steps:
    - p1: [claim, ability It]
  expect:
    p1: {resources: 1, deck: [Y, X]}

- name: without her it only pays
  p1: {battlefield: It = 09174, discard: [X = event]}
  steps:
    - p1: [claim, ability It]
  expect:
    p1: {resources: 1, discard: [X]}

- name: an opposing Satine is not spotted
  p1: {battlefield: "09174", discard: [Filler]}
  p2: {play: [Satine Kryze]}
  steps:
    - p1: [claim, ability Deathwatch Hideout]
  expect: {p1: {resources: 1, discard: 1}}
